"""Finds the browsers for the tests. Run as a module, it installs what is missing."""

import os
import shutil
import subprocess
import sys


def chromium():
    """Its path, or None for Playwright's own."""
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    return os.environ.get("TRIOMINOS_CHROMIUM") or next(filter(None, found), None)


def firefox():
    return os.environ.get("TRIOMINOS_FIREFOX") or shutil.which("firefox-esr")


def install():
    wanted = ["chromium"] * (not chromium()) + ["firefox-esr"] * (not firefox())
    if wanted and hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", *wanted], check=True)
    elif not chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install()
