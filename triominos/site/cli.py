"""The `triominos` command."""

import argparse
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from triominos import __version__
from triominos.engine.errors import TriominosError
from triominos.site.folders import BuildError, cache_folder, fingerprint
from triominos.sources import ROOT, notebooks
from triominos.teaching.exercises.files import read_file

# Not a usual port: the book's service worker would answer for whatever else is served there later.
PORT = 8056

# The commands import what they need themselves: Sphinx and Jupyter take seconds to load.


def _book(arguments: argparse.Namespace) -> None:
    from triominos.site.build.whole_site import build
    from triominos.site.serve import open_server

    folder = cache_folder() / f"site-{fingerprint(bytes(ROOT))}"
    open_server(folder, arguments.port).server_close()  # complain before the wait, not after it
    build(folder, added=arguments.add)
    with open_server(folder, arguments.port) as server:
        print(f"Read the book at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)", flush=True)
        server.serve_forever()


def _build(arguments: argparse.Namespace) -> None:
    from triominos.site.build.whole_site import build

    build(arguments.folder, arguments.url or "", arguments.add)


def _site_url(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", text := text.strip()):
        raise argparse.ArgumentTypeError("give a whole address, such as https://example.org/book/")
    return text.rstrip("/") + "/"


def _notebooks(arguments: argparse.Namespace) -> None:
    from triominos.site.build.copies import copy_notebooks

    copy_notebooks(arguments.folder)


def _refresh(arguments: argparse.Namespace) -> None:
    from triominos.site.build.refresh import refresh

    refresh(arguments.pages or notebooks())


def _check(arguments: argparse.Namespace) -> None:
    faults = []
    for path in arguments.files:
        try:
            print(f"{path}: {len(read_file(path).definitions)} exercises, all sound")
        except (TriominosError, OSError) as error:
            faults.append(str(error))
    if faults:
        raise BuildError("\n".join(faults))


def _measure(_: argparse.Namespace) -> None:
    from triominos.studies.results import regenerate

    regenerate()


def _fit(arguments: argparse.Namespace) -> None:
    from triominos.studies.fitting import compare, fit

    weights = fit(arguments.steps, arguments.seed)
    for name, weight in weights._asdict().items():
        print(f"{name} = {weight:g}")
    print("\nRounds won against most_points, with 95% intervals:")
    found = compare(weights, arguments.deals, arguments.seed)
    for name, (mean, low, high) in found._asdict().items():
        print(f"{name:8} {mean:.1%} ({low:.1%} to {high:.1%})")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("triominos", description="The interactive Triominos book.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    book = commands.add_parser("book", help="build the book and serve it on this computer")
    book.add_argument(
        "--port", type=int, default=PORT, help=f"default {PORT}; 0 takes any free one"
    )
    book.set_defaults(run=_book)

    build = commands.add_parser("build", help="build the book into a folder, for any static host")
    build.add_argument("folder", type=Path, metavar="DIR")
    build.add_argument("--url", type=_site_url, help="where it will be, for previews in chats")
    build.set_defaults(run=_build)

    for command in (book, build):
        command.add_argument(
            "--add",
            type=Path,
            nargs="+",
            action="extend",
            default=[],
            metavar="NOTEBOOK",
            help="your own notebooks, to run and put in the book",
        )

    copy = commands.add_parser("notebooks", help="copy the book's notebooks into a folder")
    copy.add_argument("folder", type=Path, metavar="DIR")
    copy.set_defaults(run=_notebooks)

    check = commands.add_parser("check", help="check exercise files")
    check.add_argument("files", type=Path, nargs="+", metavar="FILE")
    check.set_defaults(run=_check)

    refresh = commands.add_parser("refresh", help="store pages' outputs, and merge translations")
    refresh.add_argument("pages", type=Path, nargs="*", metavar="PAGE", help="default: all")
    refresh.set_defaults(run=_refresh)

    measure = commands.add_parser("measure", help="run the tips page's experiments again")
    measure.set_defaults(run=_measure)

    fit = commands.add_parser("fit", help="try to improve the strongest player's weights")
    fit.add_argument("--steps", type=int, default=80, help="of 40 rounds each; default 80")
    fit.add_argument("--deals", type=int, default=500, help="to test the result on; default 500")
    fit.add_argument("--seed", type=int, default=0, help="default 0")
    fit.set_defaults(run=_fit)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        arguments.run(arguments)
    except (BuildError, TriominosError, OSError) as error:
        print(f"triominos: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
