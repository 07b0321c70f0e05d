"""An activity turns a state and an action into the next state and a view."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, fields
from functools import cached_property
from importlib import import_module
from typing import Any, ClassVar, NamedTuple, TypeVar

from triominos.activities.core.actions import Action, Fields, arguments, read_fields, stale
from triominos.boundary import Effects, Reply, Spec, Start, Wants
from triominos.documents.formats import Json, compact
from triominos.engine.errors import TriominosError
from triominos.views.controls import message
from triominos.views.markup import Content, Html, join, tag
from triominos.views.rules.assumptions import EVERYTHING, assuming
from triominos.words import DEFAULT_LANGUAGE, Words, catalogue

T = TypeVar("T")

PACKAGE = "triominos.activities"

# Among prepared answers, this stands for every typed number that has none of its own.
OTHER_NUMBER = "99999"


class Codec(NamedTuple):
    """How a typed field gets into the state, which is JSON, and out again."""

    read: Callable[[Any], Any]
    write: Callable[[Any], Any]


def _same(value: T) -> T:
    return value


AS_IS = Codec(_same, _same)


def remembered(default: T, codec: Codec = AS_IS, *, undoable: bool = False) -> T:
    """A field that is part of the state. None is kept as it is, whatever the codec."""
    about = {"codec": codec, "undoable": undoable}
    made: T = field(init=False, default_factory=lambda: copy(default), metadata=about)
    return made


def transient(default: T) -> T:
    """A field that lasts for one reply, such as the tile that was just refused."""
    return field(init=False, default=default)


@dataclass
class Activity:
    """The constructor's fields are the setup. The action `x` is handled by the method `on_x`."""

    live: ClassVar[bool] = True  # False for a picture
    needs_runtime: ClassVar[bool] = True  # False if its usual answers are all prepared
    is_tool: ClassVar[bool] = False  # True if whoever opens its page has come to use it
    wants: ClassVar[Wants] = {}
    # Unless it wants our rules, the site says beside it where they differ in these settings.
    assumes: ClassVar[tuple[str, ...]] = (EVERYTHING,)

    language: str = field(default=DEFAULT_LANGUAGE, kw_only=True)
    problem: str = field(init=False, default="")
    effects: Effects = field(init=False, default_factory=lambda: Effects())

    @cached_property
    def words(self) -> Words:
        return Words(self.language)

    def view(self) -> Content:
        raise NotImplementedError

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        """Which actions to answer at build time, `depth` actions after the first view."""
        return available if depth == 0 else []

    def assumed_settings(self) -> Iterable[str]:
        """Override this where they depend on the setup."""
        return () if self.wants.get("rules") else self.assumes

    def spec(self) -> Spec:
        module = type(self).__module__.removeprefix(f"{PACKAGE}.")
        setup = {
            f.name: getattr(self, f.name)
            for f in fields(self)
            if f.init and getattr(self, f.name) != f.default
        }
        return {"activity": f"{module}.{type(self).__name__}", "setup": setup}

    def _codecs(self) -> dict[str, Codec]:
        return {f.name: f.metadata["codec"] for f in fields(self) if f.metadata}

    def state(self) -> Json:
        values = ((key, getattr(self, key), codec) for key, codec in self._codecs().items())
        return {key: None if value is None else codec.write(value) for key, value, codec in values}

    def adopt(self, state: Json) -> None:
        codecs = self._codecs()
        for key, value in state.items():
            setattr(self, key, None if value is None else codecs[key].read(value))

    def perform(self, action: Action) -> None:
        handler = getattr(type(self), f"on_{action.name}", None)
        if not handler:
            raise stale()
        handler(self, *arguments(handler, action.value))

    def reply(self) -> Reply:
        view = join(self.view())
        if self.problem:
            view = join(tag("div.problem", message(tag("p", self.problem), tone="bad")), view)
        reply: Reply = {"state": compact(self.state()), "html": view}
        if self.effects:
            reply["effects"] = self.effects
        return reply

    def download(self, name: str, kind: str, text: str) -> None:
        self.effects["download"] = {"name": name, "type": f"{kind};charset=utf-8", "text": text}

    def refused(self, form: str, typed: Fields, error: TriominosError) -> None:
        """A chance to keep what was typed in a form that has been refused."""

    def shell(self) -> Html:
        """The first view, wrapped in all that the front end needs to bring it to life."""
        reply = self.reply()
        view = tag(".".join(["div.view", *assuming(self.assumed_settings())]), Html(reply["html"]))
        if not self.live:
            return tag("div.root.still", view)
        shell = {
            key.removeprefix("shell."): text
            for key, text in catalogue(self.language).items()
            if key.startswith("shell.") and (self.wants or "storage" not in key)
        }
        start: Start = {
            "spec": self.spec(),
            "state": reply["state"],
            "wants": self.wants,
            "words": shell,
        }
        return tag(
            "div.root",
            view,
            tag("noscript", tag("p.small", self.words("shell.no_scripts"))),
            data_activity=compact(start),
            data_needs_runtime=self.needs_runtime,
            data_tool=self.is_tool,
            data_lm_suppress_shortcuts="true",
        )


def revive(spec: Spec, state: str | None = None) -> Activity:
    module, _, name = spec["activity"].rpartition(".")
    activity: Activity = getattr(import_module(f"{PACKAGE}.{module}"), name)(**spec["setup"])
    activity.adopt(json.loads(state or "{}"))
    return activity


def act(spec: Spec, state: str, action: Action) -> Activity:
    """A refused action leaves the state as it was, and the view says why."""
    activity = revive(spec, state)
    try:
        activity.perform(action)
    except TriominosError as error:
        activity = revive(spec, state)
        activity.problem = error.explain(activity.language)
        with suppress(TriominosError):
            activity.refused(action.name, read_fields(action.value), error)
    return activity


def respond(spec: Spec, state: str, action: Action) -> Reply:
    return act(spec, state, action).reply()
