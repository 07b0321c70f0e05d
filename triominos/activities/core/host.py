"""The way in for the site's worker."""

import json
from importlib import import_module
from pkgutil import walk_packages

from triominos.activities.core.actions import Action
from triominos.activities.core.base import PACKAGE, respond, revive
from triominos.boundary import Spec
from triominos.views.board import drawing


def answer(request: str) -> str:
    asked = json.loads(request)
    return json.dumps(respond(asked["spec"], asked["state"], Action(asked["name"], asked["value"])))


def load_everything() -> None:
    """Load everything now, so that it is in the snapshot and no tap has to wait for it."""
    for module in walk_packages(import_module(PACKAGE).__path__, f"{PACKAGE}."):
        import_module(module.name)
    drawing.stylesheet()
    rehearse()


def rehearse() -> None:
    setup = {"board": "0,0:4-4-1", "rack": "4-4-5"}
    spec: Spec = {"activity": "learn.try_board.TryBoard", "setup": setup}
    state = revive(spec).reply()["state"]
    answer(json.dumps({"spec": spec, "state": state, "name": "lay", "value": "0,1 4-4-5"}))
