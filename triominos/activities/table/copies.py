"""Two copies of a document that cannot be merged, shown so that the reader can tell them apart."""

from collections.abc import Callable
from typing import NamedTuple

from triominos.documents.backup import kind_of
from triominos.documents.catalogue import BY_KEY
from triominos.documents.formats import each, expect
from triominos.documents.game_record import read_practice
from triominos.documents.our_rules import read_our_rules
from triominos.documents.progress import read_stored_set
from triominos.engine.errors import TriominosError
from triominos.teaching.exercises.generator import SET_SIZE
from triominos.views.controls import button
from triominos.views.markup import Content, Html, tag
from triominos.views.rules.our_rules import in_full
from triominos.words import Words

SOURCES = ("device", "file")
MOST_CODE = 300  # characters shown of each edit


class Copies(NamedTuple):
    name: str
    texts: dict[str, str]  # by source
    in_use: str = "device"

    @property
    def other(self) -> str:
        return next(source for source in SOURCES if source != self.in_use)


def _rules(text: str, words: Words) -> Content:
    found = BY_KEY["rule-set"].format.read(text)
    parts = (expect(key, found.get(key, ""), str) for key in ("name", "house"))
    return tag("p", in_full(read_our_rules(" ".join(parts)), words))


def _practice_game(text: str, words: Words) -> Content:
    record = read_practice(text).record
    totals = zip(record.seats, record.game().totals, strict=True)
    listed = words.listing(f"{seat.name} {words.say(total)}" for seat, total in totals)
    return tag("p", words("backup.about.game", round=len(record.rounds), totals=listed))


def _exercises(text: str, words: Words) -> Content:
    _, attempt, to_revise = read_stored_set(text)
    if attempt.position < SET_SIZE:
        return tag("p", words("backup.about.begun", number=attempt.position + 1, total=SET_SIZE))
    return tag("p", words("backup.about.done", marks=SET_SIZE - len(to_revise), total=SET_SIZE))


def _code(text: str, _: Words) -> Content:
    edits = each("edits", BY_KEY["code"].format.read(text).get("edits"), dict)
    return [tag("pre", expect("code", edit.get("code"), str)[:MOST_CODE]) for edit in edits]


# For each document that a restore asks about.
SUMMARIES: dict[str, Callable[[str, Words], Content]] = {
    "rule-set": _rules,
    "play": _practice_game,
    "endless": _exercises,
    "final-test": _exercises,
    "code": _code,
}


def _copy(copies: Copies, source: str, words: Words) -> Html:
    try:
        summary = SUMMARIES[str(kind_of(copies.name))](copies.texts[source], words)
        usable = True
    except TriominosError:
        summary, usable = tag("p", words("backup.about.damaged")), False
    in_use = source == copies.in_use
    choose = button(
        words("backup.in_use" if in_use else "backup.use"),
        "choose",
        f"{source} {copies.name}",
        "chip",
        aria_pressed=str(in_use).lower(),
        disabled=not usable,
    )
    whose = words(f"backup.source.{source}")
    return tag("div.stack", tag("p.small", whose), summary, choose, role="group", aria_label=whose)


def side_by_side(copies: Copies, words: Words) -> Html:
    what = words(f"backup.kind.{kind_of(copies.name)}")
    page = copies.name.partition(":")[2].replace(":", "/")
    return tag(
        "div.stack",
        tag("p.label", words("backup.which", what=f"{what} ({page})" if page else what)),
        tag("div.copies", (_copy(copies, source, words) for source in SOURCES)),
    )
