"""The service worker, and what a phone needs to put the book on its home screen."""

import json
import re
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256

from triominos.site.folders import Files, fingerprint
from triominos.site.runtime import npm
from triominos.site.theme.icons import ICON_SIZES, TEAL
from triominos.words import Words

_STAMP = re.compile(rb'<meta name="page" content="stamp-(\w+)">')


def stamped(page: bytes) -> bytes:
    """With a mark of its contents, which stays when a host rewrites or minifies the page."""
    stamp = f'<meta name="page" content="stamp-{fingerprint(page)}"></head>'
    return _STAMP.sub(b"", page).replace(b"</head>", stamp.encode(), 1)


def _entry(name: str, content: bytes) -> dict[str, str]:
    if stamp := name.endswith(".html") and _STAMP.search(content):
        return {"name": name, "revision": stamp[1].decode()}
    entry = {"name": name, "integrity": f"sha256-{b64encode(sha256(content).digest()).decode()}"}
    # These names change with their contents.
    is_fixed = name.startswith(("_app/", "_pyodide/"))
    return entry if is_fixed else entry | {"revision": fingerprint(content)}


def service_worker(shared: Files, by_language: Mapping[str, Files]) -> bytes:
    """It knows each file's contents, so a half-published edition fails to install."""
    entries = [_entry(*file) for file in sorted(shared.items())]
    for language, files in by_language.items():
        entries += (_entry(*file) | {"language": language} for file in sorted(files.items()))
    # The list is put in here, being too long for some systems' command lines.
    script = npm.bundle("page/service-worker.js", None)
    return f"const BUILD = {json.dumps({'files': entries})};\n".encode() + script


def manifest(root: str, words: Words) -> bytes:
    """`root` leads from this language's folder to the top of the site."""
    described = {
        "name": "Triominos",
        "description": words("site.description"),
        "lang": words.language,
        "start_url": "index.html",
        "scope": root or "./",
        "display": "standalone",
        "background_color": "#ffffff",
        "theme_color": TEAL,
        "icons": [
            {"src": f"{root}icon-{n}.png", "sizes": f"{n}x{n}", "purpose": "any maskable"}
            for n in ICON_SIZES
        ],
    }
    return json.dumps(described, indent=1).encode()
