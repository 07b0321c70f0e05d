"""Finds the browsers for the tests. Run as a module, it installs what is missing."""

import os
import shutil
import subprocess
import sys

import pytest


def chromium():
    """Its path, or None for Playwright's own."""
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    return os.environ.get("TRIOMINOS_CHROMIUM") or next(filter(None, found), None)


def headless_shell():
    """Chromium without its own tabs and toolbars, which every new page would have to draw."""
    return os.environ.get("TRIOMINOS_CHROMIUM") or shutil.which("chromium-headless-shell")


def firefox():
    return os.environ.get("TRIOMINOS_FIREFOX") or shutil.which("firefox-esr")


def webkit():
    return shutil.which("WebKitWebDriver")


def xvfb():
    return shutil.which("Xvfb")


DEBIAN = {
    chromium: "chromium",
    headless_shell: "chromium-headless-shell",
    firefox: "firefox-esr",
    webkit: "webkit2gtk-driver",
    xvfb: "xvfb",
}


def need(find):
    """Its path. Without it the test is skipped, or in CI fails."""
    if not (path := find()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{DEBIAN[find]} is not installed")
    return path


def install():
    wanted = [package for find, package in DEBIAN.items() if not find()]
    if wanted and hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", *wanted], check=True)
    elif not chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install()
