"""The cache folder, fingerprints, and copying that leaves unchanged files alone."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import platformdirs

from triominos.words import DEFAULT_LANGUAGE, Words, languages

# A file's bytes, by its path in the site.
Files = dict[str, bytes]

# Lists what a build wrote into a folder, so that the next one leaves all else alone.
REGISTER = ".triominos-files"

_LEFT_BY_TOOLS = ("__pycache__", "node_modules", "_build")


class BuildError(Exception):
    """Something that the person running the command can put right."""


def folder_of(language: str) -> str:
    return "" if language == DEFAULT_LANGUAGE else f"{language}/"


def way_to_top(language: str) -> str:
    return "../" if folder_of(language) else ""


def twins(page: str, language: str) -> dict[str, tuple[str, str]]:
    """For each other language, its own name and the way to the same page in it."""
    top = way_to_top(language)
    return {
        other: (Words(other)("site.language"), f"{top}{folder_of(other)}{page}.html")
        for other in languages()
        if other != language
    }


def cache_folder() -> Path:
    folder = Path(os.environ.get("TRIOMINOS_CACHE") or platformdirs.user_cache_dir("triominos"))
    folder.mkdir(parents=True, exist_ok=True)
    return folder.resolve()


def fingerprint(*contents: bytes) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:12]


def files_in(folder: Path) -> Iterator[Path]:
    """At any depth, less what tools leave behind."""
    for path in folder.iterdir():
        if not path.name.startswith(".") and path.name not in _LEFT_BY_TOOLS:
            yield from files_in(path) if path.is_dir() else [path]


def read_files(paths: Iterable[Path], root: Path) -> Files:
    return {p.relative_to(root).as_posix(): p.read_bytes() for p in sorted(paths) if p.is_file()}


def under(prefix: str, files: Files) -> Files:
    return {prefix + name: content for name, content in files.items()}


def zipped(files: Files) -> bytes:
    """Without dates, so that the same files give the same bytes."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return packed.getvalue()


def _written_before(folder: Path) -> set[str]:
    register = folder / REGISTER
    return set(register.read_text("utf-8").splitlines()) if register.exists() else set()


def _in_the_way(folder: Path, name: str, ours: set[Path]) -> Iterator[Path]:
    path = folder / name
    is_folder = name.endswith("/")
    if path.exists() and path.is_dir() != is_folder:
        yield path
    yield from (parent for parent in path.parents if parent.is_file())
    for file in path.rglob("*") if is_folder else [path]:
        # Nothing is lost with an empty file, such as the host's own .nojekyll.
        if file not in ours and file.is_file() and file.stat().st_size:
            yield file


def check_free(folder: Path, names: Iterable[str]) -> None:
    """Refuse if someone else's file has one of these names. `name/` claims a whole folder."""
    ours = {folder / name for name in _written_before(folder)}
    for name in names:
        if clash := next(_in_the_way(folder, name, ours), None):
            raise BuildError(f"{clash} is in the way. Move it, or choose another folder.")


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Make the folder hold these files. It removes or replaces only files that it wrote before."""
    changed = [name for name, content in files.items() if not _holds(folder / name, content)]
    check_free(folder, changed)
    register, ours = folder / REGISTER, _written_before(folder)
    folder.mkdir(parents=True, exist_ok=True)
    register.write_text("\n".join(sorted(ours | files.keys())), "utf-8")
    for name in changed:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for name in ours - files.keys():
        path = folder / name
        if path.resolve().is_relative_to(folder.resolve()) and path.exists():
            path.unlink()
            if not any(path.parent.iterdir()):
                path.parent.rmdir()
    register.write_text("\n".join(sorted(files)), "utf-8")
