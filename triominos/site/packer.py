"""Packs what the activities need to start. It runs in Pyodide, whose Python is not the build's."""

import ast
import lzma
import py_compile
import sys
import tokenize
from io import BytesIO, StringIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)


def without_prose(source: str) -> str:
    """Less its comments and docstrings. Every line keeps its number, for tracebacks."""
    lines = StringIO(source).readlines()
    for token in tokenize.generate_tokens(StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip() + "\n"
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, _DOCUMENTED) and ast.get_docstring(node):
            first, last = node.body[0].lineno - 1, node.body[0].end_lineno or 0
            indent = lines[first][: node.body[0].col_offset]
            lines[first:last] = [f'{indent}""\n', *["\n"] * (last - first - 1)]
    return "".join(lines)


def core_library() -> bytes:
    """The standard library's modules that have been imported. As bytecode they weigh thrice."""
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    origins = {spec.origin for spec in specs if spec and ".zip/" in (spec.origin or "")}
    packed = BytesIO()
    with ZipFile(sys.path[1]) as whole, ZipFile(packed, "w") as core:
        for name in sorted(origin.partition(".zip/")[2] for origin in origins):
            text = without_prose(whole.read(name).decode())
            core.writestr(ZipInfo(name), text, ZIP_DEFLATED, compresslevel=9)
    return packed.getvalue()


def compiled_package(sources: ZipFile) -> bytes:
    """As bytecode, since compiling it would take a phone longer than fetching it."""
    packed = BytesIO()
    with ZipFile(packed, "w") as package:
        for name in sources.namelist():
            if name.endswith(".py"):
                undated = py_compile.PycInvalidationMode.UNCHECKED_HASH
                source, name = Path(name).resolve(), f"{name}c"
                py_compile.compile(str(source), name, doraise=True, invalidation_mode=undated)
            package.writestr(ZipInfo(name), Path(name).read_bytes())
    # A zip compresses file by file, and misses all that the files have in common.
    return lzma.compress(packed.getvalue(), preset=lzma.PRESET_EXTREME | 4)


def pack(folder: Path) -> None:
    sources = ZipFile(folder / "sources.zip")
    sources.extractall()
    from triominos.activities.core.host import load_everything

    load_everything()
    (folder / "core-library.zip").write_bytes(core_library())
    (folder / "triominos.zip.xz").write_bytes(compiled_package(sources))
