"""Pyodide and the scripts' libraries: fetched by npm, checked against the lock file, and cached."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from filelock import FileLock

from triominos.site.folders import BuildError, cache_folder, fingerprint
from triominos.sources import FRONTEND, PACKAGE


def _program(name: str) -> str:
    found = shutil.which(name)
    if not found:
        raise BuildError(
            f"{name} was not found. The book needs npm to fetch the Python that runs in the "
            "browser. Install Node.js 18 or later, which includes npm, and try again."
        )
    return found


def _run(command: list[str], folder: Path, **environment: str) -> bytes:
    done = subprocess.run(command, cwd=folder, capture_output=True, env=os.environ | environment)
    if done.returncode:
        raise BuildError(f"{' '.join(command[:2])} failed:\n{done.stderr.decode(errors='replace')}")
    return done.stdout


def node_modules() -> Path:
    folder = cache_folder() / f"npm-{fingerprint((PACKAGE / 'package-lock.json').read_bytes())}"
    npm = _program("npm")
    with FileLock(f"{folder}.lock"):
        if not (folder / "complete").exists():
            print("Fetching Pyodide and the scripts' libraries with npm (once)…", flush=True)
            folder.mkdir(exist_ok=True)
            for name in ("package.json", "package-lock.json"):
                shutil.copyfile(PACKAGE / name, folder / name)
            _run([npm, "ci", "--omit=dev", "--ignore-scripts", "--no-audit"], folder)
            (folder / "complete").touch()
    return folder / "node_modules"


def run_script(script: str, *arguments: str) -> None:
    """A JavaScript module, which may import the fetched packages."""
    command = [_program("node"), "--input-type=module", "--eval", script, *arguments]
    _run(command, node_modules().parent)


def bundle(entry: str, build: object) -> bytes:
    """One of the site's scripts with all that it imports. It sees any `build` as `BUILD`."""
    modules = node_modules()
    command = [
        _program("node"),
        str(modules / "esbuild" / "bin" / "esbuild"),
        entry,
        "--bundle",
        "--minify",
        "--format=esm",
        "--target=es2022",
        *([] if build is None else [f"--define:BUILD={json.dumps(build)}"]),
    ]
    return _run(command, FRONTEND, NODE_PATH=str(modules))
