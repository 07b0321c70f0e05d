"""Be the scorekeeper: write down a round's last turns, and compare the sheet with the true one.

The numbers that were written stay in the tab until they are added up. In the state, they would
make every turn after a slip wait for the runtime.
"""

from bisect import bisect_left
from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.core.actions import Action, Fields, stale, whole
from triominos.activities.core.base import OTHER_NUMBER, Activity, remembered, transient
from triominos.activities.core.layout import beside
from triominos.activities.core.rules_form import typed_words
from triominos.activities.core.under_rules import RULES
from triominos.activities.practise.course import FINAL_TEST, SCOREKEEPER
from triominos.boundary import Earned, Wants
from triominos.documents.formats import compact
from triominos.documents.links import (
    RULES_FIELDS,
    read_link,
    rules_for_link,
    rules_in_link,
    write_link,
)
from triominos.documents.our_rules import read_our_rules
from triominos.documents.progress import MOST_STARS
from triominos.engine.errors import FormatError, TriominosError
from triominos.engine.number_input import read_points
from triominos.engine.rules import GOLIATH, Rules
from triominos.engine.settings import check_whole
from triominos.teaching.scorekeeping import TURNS, WatchedRound, watched_round
from triominos.views.controls import (
    button,
    device_field,
    fold,
    form,
    local_button,
    message,
    number_entry,
    page_link,
    row,
    submit,
)
from triominos.views.exercises import feedback, scorekeeping
from triominos.views.markup import Content, Html, tag
from triominos.views.text.sums import rules_name

FIRST_SEED = 2708  # a close round, so that one slip can change the winner
SLIPS_FOR_STARS = (0, 2)  # the most for three stars, and for two


@dataclass
class Scorekeeper(Activity):
    wants: ClassVar[Wants] = {"progress": True, "link": True}

    seed: int = remembered(FIRST_SEED)
    rules: Rules = remembered(GOLIATH, RULES)
    position: int = remembered(0)  # the line in hand; after the last come the two sheets
    answered: bool = remembered(False)
    written: str | None = transient(None)
    unread: str | None = transient(None)
    sheet: list[int | None] | None = transient(None)  # None where nothing was written in this tab

    @property
    def watched(self) -> WatchedRound:
        return watched_round(self.seed, self.rules)

    @property
    def over(self) -> bool:
        return self.position == len(self.watched.lines)

    def link(self, position: int) -> str:
        is_first = (self.seed, self.rules) == (FIRST_SEED, GOLIATH)
        which = {} if is_first else {"seed": str(self.seed), **rules_for_link(self.rules)}
        return write_link({**which, "line": position})

    def _go_to(self, position: int) -> None:
        self.position, self.answered = position, False
        self.effects["link"] = self.link(position)

    def _points(self, typed: str) -> int | None:
        return read_points(typed, *typed_words(self.words))

    def on_link(self, link: str) -> None:
        fields = read_link(link, ["seed", *RULES_FIELDS, "line"])
        try:
            self.seed = whole(fields.get("seed", str(FIRST_SEED)))
            self.rules = rules_in_link(fields, GOLIATH)
            position = whole(fields.get("line", "0"))
            self._go_to(check_whole("line", position, 0, len(self.watched.lines)))
        except TriominosError as error:
            raise FormatError("link_damaged") from error

    def on_new(self, device: Fields) -> None:
        self.seed = whole(device["chance"])
        self.rules = read_our_rules(device["ours"]) if device["ours"] else GOLIATH
        self._go_to(0)

    def on_restart(self) -> None:
        self._go_to(0)

    def on_write(self, typed: str) -> None:
        if self.over or self.answered:
            raise stale()
        if (points := self._points(typed)) is None:
            self.unread = typed[:60]
        else:
            self.written, self.answered = str(points), True
            # A reload goes on from here, so that a slip cannot be written over.
            self.effects["link"] = self.link(self.position + 1)

    def on_next(self) -> None:
        if self.answered:
            self._go_to(self.position + 1)

    def on_add_up(self, typed: Fields) -> None:
        if not self.over:
            raise stale()
        true_sheet = self.watched.true_sheet
        self.sheet = [self._points(typed[str(n)]) for n in range(len(true_sheet))]
        if None not in self.sheet:
            slips = sum(a != b for a, b in zip(self.sheet, true_sheet, strict=True))
            stars = MOST_STARS - bisect_left(SLIPS_FOR_STARS, slips)
            self.effects["earned"] = Earned(id=SCOREKEEPER, stars=stars)

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        lines = self.watched.lines
        links = [] if depth else [Action("link", self.link(n)) for n in range(len(lines) + 1)]
        if self.over:
            return available + self._likely_sheets()
        if self.answered:
            return available
        line = lines[self.position]
        likely = ["", str(line.points), *line.exercise.wrong_numbers(), OTHER_NUMBER]
        return available + links + [Action("write", typed) for typed in likely]

    def _likely_sheets(self) -> list[Action]:
        """The true sheet, and each with one slip that has a name."""
        lines = {str(n): line for n, line in enumerate(self.watched.lines)}
        true = {n: str(line.points) for n, line in lines.items()}
        slipped = [
            true | {n: wrong}
            for n, line in lines.items()
            for wrong in line.exercise.wrong_numbers()
        ]
        return [Action("add_up", compact(sheet)) for sheet in [true, *slipped]]

    def view(self) -> Content:
        words = self.words
        if self.over:
            return self._sheets()
        return self._line(), fold(words("scorekeeper.others"), self._other_rounds())

    def _line(self) -> Html:
        words, watched, position = self.words, self.watched, self.position
        turn = words("scorekeeper.turn", turn=position + 1, turns=TURNS)
        where = turn if position < TURNS else words("scorekeeper.ending")
        rules = words("question.rules", name=rules_name(self.rules, words))
        story = scorekeeping.what_happens(watched, position, words)
        table = tag(
            "div.stack",
            tag("p.small", f"{where} · {rules}"),
            tag("p.label", story, data_say=not self.answered),
            scorekeeping.table(watched, position, words, judged=self.answered),
        )
        panel = self._judgement() if self.answered else self._entry()
        return tag("div.one-screen", beside(table, panel), data_show="start")

    def _entry(self) -> Content:
        words, line = self.words, self.watched.lines[self.position]
        label = words("scorekeeper.points", name=words(f"example_name.{line.seat}"))
        write = submit(words("scorekeeper.write"))
        box = number_entry(label, "value", self.unread or "", words("typed.sign"), write)
        about = self.link(self.position)
        return [
            message(tag("p", words("scorekeeper.unread")), tone="note")
            if self.unread is not None
            else None,
            tag("form.form", box, data_do="write", data_about=about, data_keep=True),
        ]

    def _judgement(self) -> Content:
        words, line, written = self.words, self.watched.lines[self.position], self.written
        if written is None:
            said = message(feedback.solution(line.exercise, words))
        elif written == str(line.points):
            said = feedback.right(line.exercise, written, None, words)
        else:
            said = feedback.wrong(line.exercise, written, words, last_try=True)
        onward = button(words("quiz.next"), "next", look="main", data_focus=True, data_show=True)
        return said, row(onward)

    def _sheets(self) -> Html:
        words, watched = self.words, self.watched
        if self.sheet is None:
            kept = [self.link(n) for n in range(len(watched.lines))]
            top = message(tag("p", words("scorekeeper.compare")), tone="note")
            add_up = submit(words("scorekeeper.add_up"))
            sheets: Content = form("add_up", top, add_up, scorekeeping.to_add(watched, kept, words))
        else:
            onward = page_link(words("scorekeeper.to_test"), FINAL_TEST, "button.main")
            sheets = scorekeeping.added_up(watched, self.sheet, words), row(onward)
        return tag("div.stack", sheets, self._other_rounds(), data_show="start")

    def _other_rounds(self) -> Content:
        words = self.words
        device = device_field("chance"), device_field("ours")
        share = f"{SCOREKEEPER}.html#{self.link(0)}"
        return [
            form("new", device, submit(words("scorekeeper.new"), look="")),
            row(
                button(words("scorekeeper.restart"), "restart"),
                local_button(words("scorekeeper.share"), "copy-link", data_address=share),
            ),
        ]
