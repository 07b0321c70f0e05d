"""The Sphinx extension that tells someone who types `jupyter-book build .` what to type instead."""

import sys

from sphinx.application import Sphinx


def setup(app: Sphinx) -> None:
    if "triominos_app" not in app.config.overrides:
        sys.exit("This book has a build of its own, for its live boards. Type: make book")
