"""Works out an activity's first answers at build time, so that nobody waits for the runtime."""

from collections import deque
from itertools import product
from typing import Any

from triominos.activities.core.actions import Action
from triominos.activities.core.base import OTHER_NUMBER, act, revive
from triominos.activities.core.hand import SIXTHS
from triominos.boundary import Spec
from triominos.engine.rules import RULE_SETS
from triominos.views.markup import CELL, TILE, Html, join

MAX_ANSWERS = 6000

# Cutting a view before these leaves pieces that many views share. None occurs inside a menu.
_PIECE_STARTS = (
    *("<div", "<p ", "<p>", "<button", "<li ", "<li>", "<tr", "<svg", "<label", "<dt"),
    *("<g transform", '<g class="tri-slot'),
)


def _pieces(html: str) -> list[str]:
    for start in _PIECE_STARTS:
        html = html.replace(start, f"\0{start}")
    return html.split("\0")


def available_actions(view: Html) -> list[Action]:
    """Every action that a tap on this view can send."""
    actions = [Action(*offer) for offer in view.offers if offer.action not in (CELL, TILE)]
    cells = [value for action, value in view.offers if action == CELL]
    tiles = [value for action, value in view.offers if action == TILE]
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
        for action in activity.actions_to_prepare(
            available_actions(join(here["html"])) + recalls, depth
        ):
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
