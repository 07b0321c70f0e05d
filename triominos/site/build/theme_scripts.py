"""Changes to the scripts that Sphinx extensions ship, where they have no setting for them."""

import json

from triominos.site.folders import BuildError, Files
from triominos.words import catalogue

# By script, each piece of its text and what replaces it.
Patches = dict[str, dict[str, str]]

_COPY = "_static/copybutton.js"


def theme_patches(language: str) -> Patches:
    def said(key: str) -> str:
        return json.dumps(catalogue(language)[f"script.{key}"])

    return {
        _COPY: {
            "'Copy'": said("copy"),
            "'Copy to clipboard'": said("copy"),
            "'Copied!'": said("copied"),
            "'Failed to copy'": said("not_copied"),
        },
    }


def patched(built: Files, patches: Patches) -> Files:
    changed = {}
    for name, changes in patches.items():
        script = built.get(name, b"").decode()
        for stock, ours in changes.items():
            if stock not in script:
                raise BuildError(f"{name} no longer holds {stock}. Update {__name__} to match.")
            script = script.replace(stock, ours)
        changed[name] = script.encode()
    return changed
