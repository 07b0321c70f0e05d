"""A full build against a rebuild after one edit, in a copy of the project."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

from tests.support.known import ROOT
from triominos.site.runtime import npm


def run():
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        for part in ("triominos", "book", "exercises"):
            shutil.copytree(ROOT / part, copy / part, ignore=shutil.ignore_patterns("node_modules"))
        shutil.copy(ROOT / "_config.yml", copy)
        # Downloading is not building.
        fetched = npm.node_modules().parent
        shutil.copytree(fetched, copy / "cache" / fetched.name, symlinks=True)

        def build():
            began = perf_counter()
            command = [sys.executable, "-m", "triominos", "build", "site"]
            own_cache = os.environ | {"TRIOMINOS_CACHE": str(copy / "cache")}
            subprocess.run(command, cwd=copy, env=own_cache, check=True, capture_output=True)
            return perf_counter() - began

        full = build()
        page = copy / "book" / "bridge.ipynb"
        page.write_text(page.read_text("utf-8").replace("A bridge is", "So, a bridge is"), "utf-8")
        again = build()
        assert "So, a bridge is" in (copy / "site" / "bridge.html").read_text("utf-8")
    print(f"Full build {full:.0f} s; after editing one page {again:.1f} s ({again / full:.0%})")
