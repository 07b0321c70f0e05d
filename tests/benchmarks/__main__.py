"""`make bench`, or `make bench ARGS="engine moves"` for some. See docs/performance.md."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks import building, engine, moves, players, starting
from tests.support.browser.browsers import chromium
from triominos.site.build.whole_site import build

IN_BROWSER = {"moves": moves.run, "starting": starting.run}
wanted = sys.argv[1:] or ["engine", *IN_BROWSER, "building", "players"]

if "engine" in wanted:
    engine.run()
if IN_BROWSER.keys() & wanted:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder))
        for name in [name for name in wanted if name in IN_BROWSER]:
            IN_BROWSER[name](playwright.chromium, chromium(), Path(folder))
if "building" in wanted:
    building.run()
if "players" in wanted:
    players.run()
