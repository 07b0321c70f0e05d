"""Works out an activity's first answers at build time, so that nobody waits for the runtime."""

import re
from collections import deque
from html import unescape
from typing import Any

from triominos.activities.core.base import OTHER_NUMBER, Action, Spec, act, revive
from triominos.activities.core.hand import SIXTHS
from triominos.engine.rules import RULE_SETS

MAX_ANSWERS = 6000

_BUTTON = re.compile(r'<(?:button|g) [^>]*data-do="([^"]*)" data-value="([^"]*)"(?![^>]* disabled)')
_MENU = re.compile(r'<select [^>]*data-do="([^"]*)"(.*?)</select>')
_OPTION = re.compile(r'<option value="([^"]*)"')
_TILE = re.compile(r'data-tile="([^"]*)"(?![^>]* disabled)')
_SLOT = re.compile(r'data-cell="([^"]*)"(?! data-do)')
_PIECE = re.compile(r"(?=<(?:div|p|button|li|tr|svg|label|dt)[ >]|<g [^>]*role=)")


def offered(html: str) -> list[Action]:
    """Every action that a tap on this view can send."""
    actions = [Action(name, unescape(value)) for name, value in _BUTTON.findall(html)]
    for name, options in _MENU.findall(html):
        actions += [Action(name, unescape(value)) for value in _OPTION.findall(options)]
    ways = ["", *(f" {sixths}" for sixths in range(SIXTHS))]
    lays = (
        f"{c} {t}{way}" for c in _SLOT.findall(html) for t in _TILE.findall(html) for way in ways
    )
    return actions + [Action("lay", lay) for lay in lays]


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
                view = [pieces.setdefault(p, len(pieces)) for p in _PIECE.split(reply["html"])]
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
