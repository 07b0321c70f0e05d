"""Packs this package as a wheel, for the site to offer.

A build back end would need the network and a checkout. An installed copy has neither, but it has
all the files, and the metadata that the back end wrote.
"""

from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib.metadata import Distribution, PackageNotFoundError, distribution

from triominos import __version__
from triominos.site.folders import BuildError, Files, files_in, read_files, under, zipped
from triominos.sources import BOOK, EXERCISES, PACKAGE, ROOT

_FROM_THE_BACK_END = ("METADATA", "WHEEL", "entry_points.txt", "licenses/LICENSE")


def _installed() -> Distribution:
    try:
        return distribution("triominos")
    except PackageNotFoundError as error:
        raise BuildError("Install the package first: `pip install .`") from error


def wheel_name() -> str:
    return f"triominos-{__version__}-py3-none-any.whl"


def _record(files: Files) -> str:
    def digest(content: bytes) -> str:
        return urlsafe_b64encode(sha256(content).digest()).decode().rstrip("=")

    return "".join(f'"{name}",sha256={digest(it)},{len(it)}\n' for name, it in files.items())


def wheel() -> bytes:
    installed = _installed()
    about = f"triominos-{__version__}.dist-info/"
    sources = [ROOT / "_config.yml", *files_in(BOOK), *files_in(EXERCISES)]
    files = read_files(files_in(PACKAGE), PACKAGE.parent)
    files |= under("triominos/_sources/", read_files(sources, ROOT))
    for name in _FROM_THE_BACK_END:
        if text := installed.read_text(name):
            # In a checkout, the metadata is as old as the last install.
            text = text.replace(f"\nVersion: {installed.version}\n", f"\nVersion: {__version__}\n")
            files[about + name] = text.encode()
    files[f"{about}RECORD"] = f"{_record(files)}{about}RECORD,,\n".encode()
    return zipped(files)
