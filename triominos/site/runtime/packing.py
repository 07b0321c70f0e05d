"""The Python that a reader's browser fetches, in as few bytes as will start it."""

import lzma
from pathlib import Path

from filelock import FileLock

from triominos.documents.formats import compact
from triominos.site.folders import (
    Files,
    cache_folder,
    files_in,
    fingerprint,
    read_files,
    under,
    zipped,
)
from triominos.site.runtime import npm
from triominos.sources import BOOK, EXERCISES, PACKAGE, ROOT
from triominos.words import DEFAULT_LANGUAGE, FOLDER, languages
from triominos.words.prose import COURSE, po_file

IN_BROWSER = ("words", "engine", "documents", "teaching", "views", "activities")
PACKED = ("core-library.zip.xz", "triominos.zip.xz")
PACKER = Path(__file__).with_name("bytecode.py")

_RUN_PACKER = """
import { loadPyodide } from "pyodide";
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/build", process.argv[1]);
pyodide.runPython("exec(open('/build/bytecode.py').read()); pack(Path('/build'))");
"""


def _in_browser() -> list[Path]:
    parts = (path for part in IN_BROWSER for path in files_in(PACKAGE / part))
    parts = (path for path in parts if path.suffix != ".po" and path.parent.name != "search")
    return [PACKAGE / "__init__.py", PACKAGE / "boundary.py", *parts]


def package_zip() -> bytes:
    """The source of all that an activity may import, with the English messages."""
    translated = {path for language in languages() for path in _own_messages(language)}
    # These stay, so that Python knows which languages there are.
    translated -= set(FOLDER.glob("*/language.toml"))
    return zipped(read_files(set(_in_browser()) - translated, PACKAGE.parent))


def _own_messages(language: str) -> list[Path]:
    return [] if language == DEFAULT_LANGUAGE else list((FOLDER / language).glob("*.toml"))


def messages_file(language: str) -> tuple[str, bytes]:
    """A name, and the texts by path. It holds them all, because a snapshot keeps no files."""
    files = read_files(_own_messages(language), PACKAGE.parent).items()
    return f"words-{language}.json", compact({name: it.decode() for name, it in files}).encode()


def notebook_zip() -> bytes:
    """The source of all that a page's cells may import, for a reader who runs one."""
    site = PACKAGE / "site"
    modules = {p for p in files_in(PACKAGE) if p.suffix == ".py" and site not in p.parents}
    modules |= {site / "__init__.py", site / "runtime" / "__init__.py", *_in_browser()}
    modules |= set(files_in(site / "runtime" / "in_browser"))
    modules |= {po_file(COURSE, language) for language in languages()}
    files = read_files(modules, PACKAGE.parent)
    files["triominos/widgets/toolkit.py"] = (
        b"from triominos.site.runtime.in_browser.toolkit import *"
    )
    data = read_files([*EXERCISES.glob("*.toml"), *BOOK.glob("*.json")], ROOT)
    return zipped(files | under("triominos/_sources/", data))


def packed_python() -> Files:
    """What `bytecode.py` makes of the package. It comes from the cache if nothing has changed."""
    inputs = {"sources.zip": package_zip(), "bytecode.py": PACKER.read_bytes()}
    stamp = fingerprint(bytes(npm.node_modules()), _RUN_PACKER.encode(), *inputs.values())
    work = cache_folder() / f"python-{fingerprint(bytes(ROOT))}"
    work.mkdir(exist_ok=True)
    done = work / "done"
    with FileLock(work / "lock"):
        if not done.exists() or done.read_text() != stamp:
            done.unlink(missing_ok=True)
            for name, content in inputs.items():
                (work / name).write_bytes(content)
            npm.run_script(_RUN_PACKER, str(work))
            done.write_text(stamp)
        return read_files((work / name for name in PACKED), work)


def packed_wasm() -> Files:
    """Pyodide's largest file. Packing it takes seconds, so that is done once."""
    wasm = (npm.node_modules() / "pyodide" / "pyodide.asm.wasm").read_bytes()
    packed = cache_folder() / f"wasm-{fingerprint(wasm)}.xz"
    with FileLock(packed.with_suffix(".lock")):
        if not packed.exists():
            partial = packed.with_suffix(".part")
            partial.write_bytes(lzma.compress(wasm, check=lzma.CHECK_CRC32))
            partial.replace(packed)
    return {"pyodide.asm.wasm.xz": packed.read_bytes()}
