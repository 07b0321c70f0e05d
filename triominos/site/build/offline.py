"""The service worker, and what a phone needs to put the book on its home screen."""

import json
from base64 import b64encode
from hashlib import sha256

from triominos.site.folders import Files, fingerprint
from triominos.site.runtime import npm
from triominos.site.theme.icons import ICON_SIZES, TEAL
from triominos.words import Words


def service_worker(files: Files) -> bytes:
    """With each file's hash in it, a half-published edition fails to install and is not mixed."""
    entries = [
        {
            "url": name,
            # A name that changes with the contents may come from the browser's own cache.
            "revision": None if name.startswith(("_app/", "_pyodide/")) else fingerprint(content),
            "integrity": f"sha256-{b64encode(sha256(content).digest()).decode()}",
        }
        for name, content in sorted(files.items())
    ]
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
