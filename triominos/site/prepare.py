"""Works out an activity's first answers at build time, so that nobody waits for the runtime."""

from collections import deque
from functools import lru_cache
from html.parser import HTMLParser
from itertools import product
from typing import Any

from triominos.activities.core.base import OTHER_NUMBER, Action, Spec, act, revive
from triominos.activities.core.hand import SIXTHS
from triominos.engine.rules import RULE_SETS

MAX_ANSWERS = 6000

# Cutting a view before these leaves pieces that many views share. None occurs inside a menu.
_PIECE_STARTS = (
    *("<div", "<p ", "<p>", "<button", "<li ", "<li>", "<tr", "<svg", "<label", "<dt"),
    *("<g transform", '<g class="tri-slot'),
)


class _Controls(HTMLParser):
    """What can be tapped in a piece of a view."""

    def __init__(self) -> None:
        super().__init__()
        self.actions: list[Action] = []
        self.tiles: list[str] = []
        self.cells: list[str] = []
        self.menu: str | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        has = {name: value or "" for name, value in attrs}
        if tag == "select":
            self.menu = None if "disabled" in has else has.get("data-do")
        elif "disabled" in has:
            return
        elif tag == "option" and self.menu:
            self.actions.append(Action(self.menu, has["value"]))
        elif tag in ("button", "g") and "data-do" in has:
            self.actions.append(Action(has["data-do"], has.get("data-value", "")))
        elif "data-tile" in has:
            self.tiles.append(has["data-tile"])
        elif "data-cell" in has:
            self.cells.append(has["data-cell"])


@lru_cache(maxsize=8192)
def _controls(piece: str) -> _Controls:
    """Parsing is slow, so a piece is parsed once however many views hold it."""
    controls = _Controls()
    controls.feed(piece)
    return controls


def _pieces(html: str) -> list[str]:
    for start in _PIECE_STARTS:
        html = html.replace(start, f"\0{start}")
    return html.split("\0")


def offered(html: str) -> list[Action]:
    """Every action that a tap on this view can send."""
    found = [_controls(piece) for piece in _pieces(html)]
    actions = [action for controls in found for action in controls.actions]
    cells = [cell for controls in found for cell in controls.cells]
    tiles = [tile for controls in found for tile in controls.tiles]
    ways = ["", *(f" {sixths}" for sixths in range(SIXTHS))]
    return actions + [Action("lay", f"{c} {t}{way}") for c, t, way in product(cells, tiles, ways)]


def prepare(spec: Spec) -> dict[str, Any]:
    """Views are much alike, so each is stored as a list of shared pieces."""
    first = revive(spec).reply()
    states = {first["state"]: 0}
    pieces: dict[str, int] = {}
    replies: dict[str, int] = {}
    packed: list[list[object]] = []
    answers: list[dict[str, int]] = []
    waiting, count = deque([(first, 0)]), 0
    while waiting and count < MAX_ANSWERS:
        here, depth = waiting.popleft()
        answers.append({})
        activity = revive(spec, here["state"])
        recalls = [Action("recall", name) for name in RULE_SETS if activity.wants.get("rules")]
        for action in activity.foresee(offered(here["html"]) + recalls, depth):
            after = act(spec, here["state"], action)
            # Many actions come to the same thing, and drawing the view is what takes the time.
            if (key := repr(after)) not in replies:
                replies[key], reply = len(packed), after.reply()
                if reply["state"] not in states:
                    states[reply["state"]] = len(states)
                    waiting.append((reply, depth + 1))
                view = [pieces.setdefault(p, len(pieces)) for p in _pieces(reply["html"])]
                packed.append([states[reply["state"]], view, reply.get("effects", {})])
            answers[-1][" ".join(action)] = replies[key]
            count += 1
    return {
        "states": list(states),
        "pieces": list(pieces),
        "replies": packed,
        "answers": answers,
        "otherNumber": OTHER_NUMBER,
    }
