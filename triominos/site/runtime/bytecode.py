"""Packs what the activities need to start. It runs in Pyodide, whose Python is not the build's.

All goes as bytecode, since compiling it would take a phone longer than fetching it.
"""

import lzma
import py_compile
import sys
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

UNDATED = py_compile.PycInvalidationMode.UNCHECKED_HASH
AS_WRITTEN, WITHOUT_DOCSTRINGS = 0, 2


def packed(sources: ZipFile, names: Iterable[str], home: str, optimize: int) -> bytes:
    """`home` is where tracebacks say that the files are."""
    archive = BytesIO()
    with ZipFile(archive, "w") as files:
        for name in names:
            path, stored = sources.extract(name, "/tmp"), name
            if name.endswith(".py"):
                py_compile.compile(path, f"{path}c", f"{home}/{name}", True, optimize, UNDATED)
                path, stored = f"{path}c", f"{name}c"
            files.writestr(ZipInfo(stored), Path(path).read_bytes())
    # A zip compresses file by file, and misses all that the files have in common.
    return lzma.compress(archive.getvalue(), check=lzma.CHECK_CRC32, preset=lzma.PRESET_EXTREME | 4)


def imported_from(library: str) -> list[str]:
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    origins = {spec.origin for spec in specs if spec and spec.origin}
    return sorted(it.removeprefix(f"{library}/") for it in origins if it.startswith(library))


def pack(folder: Path) -> None:
    library, sources = sys.path[1], ZipFile(folder / "sources.zip")
    sources.extractall()
    from triominos.activities.core.host import load_everything

    load_everything()
    core = packed(ZipFile(library), imported_from(library), library, WITHOUT_DOCSTRINGS)
    (folder / "core-library.zip.xz").write_bytes(core)
    package = packed(sources, sources.namelist(), str(Path.cwd()), AS_WRITTEN)
    (folder / "triominos.zip.xz").write_bytes(package)
