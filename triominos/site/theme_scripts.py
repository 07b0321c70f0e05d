"""Changes to the scripts that Sphinx ships, where it has no setting for them."""

import json

from triominos.site.folders import Files
from triominos.words import catalogue

_SEARCH, _COPY = "_static/searchtools.js", "_static/copybutton.js"
_NOTHING_FOUND = (
    '"Your search did not match any documents. Please make sure that all words are spelled '
    "correctly and that you've selected enough categories.\""
)
_FOUND = '"Search finished, found ${resultCount} page(s) matching the search query."'


def _changes(language: str) -> dict[str, dict[str, str]]:
    def said(key: str) -> str:
        return json.dumps(catalogue(language)[f"script.{key}"].replace("{count}", "${resultCount}"))

    return {
        _SEARCH: {
            # Sphinx throws numbers away, and people look up "400".
            r"queryTerm.match(/^\d+$/)": "false",
            # One word of a heading should lead to that heading, however long the question is.
            "queryLower.length >= title.length/2": (
                "` ${title.toLowerCase()}`.includes(` ${queryLower}`)"
            ),
            "Scorer.title * queryLower.length / title.length": "Scorer.title + 1",
            _FOUND: said("found"),
            _NOTHING_FOUND: said("nothing_found"),
        },
        _COPY: {
            "'Copy'": said("copy"),
            "'Copy to clipboard'": said("copy"),
            "'Copied!'": said("copied"),
            "'Failed to copy'": said("not_copied"),
        },
    }


def changed_scripts(built: Files, language: str) -> Files:
    changed = {}
    for name, changes in _changes(language).items():
        script = built[name].decode()
        for stock, ours in changes.items():
            script = script.replace(stock, ours)
        changed[name] = script.encode()
    return changed
