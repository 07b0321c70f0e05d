"""The cache folder, fingerprints, and copying that leaves unchanged files alone."""

import hashlib
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

import platformdirs

from triominos.words import DEFAULT_LANGUAGE

# A file's bytes, by its path in the site.
Files = dict[str, bytes]


class BuildError(Exception):
    """Something that the person running the command can put right."""


def folder_of(language: str) -> str:
    return "" if language == DEFAULT_LANGUAGE else f"{language}/"


def way_to_top(language: str) -> str:
    return "../" if folder_of(language) else ""


def cache_folder() -> Path:
    folder = Path(os.environ.get("TRIOMINOS_CACHE") or platformdirs.user_cache_dir("triominos"))
    folder.mkdir(parents=True, exist_ok=True)
    return folder.resolve()


def fingerprint(*contents: bytes) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:12]


def read_files(paths: Iterable[Path], root: Path) -> Files:
    return {p.relative_to(root).as_posix(): p.read_bytes() for p in sorted(paths) if p.is_file()}


def under(prefix: str, files: Files) -> Files:
    return {prefix + name: content for name, content in files.items()}


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Make the folder hold these files. It removes or replaces only files that it wrote before."""
    register = folder / ".triominos-files"
    ours = set(register.read_text("utf-8").splitlines()) if register.exists() else set()
    for name in files.keys() - ours:
        if (folder / name).exists() and (folder / name).read_bytes() != files[name]:
            raise BuildError(f"{folder / name} is in the way. Move it, or choose another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    register.write_text("\n".join(sorted(ours | files.keys())), "utf-8")
    for name, content in files.items():
        path = folder / name
        if not path.exists() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    for name in ours - files.keys():
        path = folder / name
        if path.resolve().is_relative_to(folder.resolve()) and path.exists():
            path.unlink()
            if not any(path.parent.iterdir()):
                path.parent.rmdir()
    register.write_text("\n".join(sorted(files)), "utf-8")
