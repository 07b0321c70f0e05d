"""The whole game in five minutes: one board, one instruction and one thing to do at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.core.actions import Action, pick_option, stale
from triominos.activities.core.base import Activity, remembered, transient
from triominos.activities.core.slides import slide_actions, slide_mark
from triominos.activities.learn.start_steps import FACTS, STEPS, Attempt, Step, TakeTurn
from triominos.boundary import Wants
from triominos.documents.links import read_link, write_link
from triominos.engine.round import DRAW
from triominos.engine.rules import RULE_SETS
from triominos.engine.verdict import Verdict
from triominos.views.controls import button, message, page_link, row
from triominos.views.markup import Content, Html, tag
from triominos.views.rules import rulebook

RECAP = "rules"
NAMES = (*(step.name for step in STEPS), RECAP)
RULES = ("deal", "start", "turn", "bonus", "draw", "end")
WITH_A_CHILD = ("open", "score", "add")


@dataclass
class FiveMinutes(Activity):
    needs_runtime: ClassVar[bool] = False  # every answer is prepared
    wants: ClassVar[Wants] = {"link": True}

    step: int = remembered(0)
    moves: list[str] = remembered([])
    with_child: bool = remembered(False)
    refusal: Verdict | None = transient(None)
    just_laid: bool = transient(False)

    def on_step(self, name: str) -> None:
        self.step, self.moves, self.with_child = NAMES.index(pick_option(name, NAMES)), [], False
        self.effects["link"] = write_link({"step": name}) if self.step else ""

    def on_slide(self, step: int) -> None:
        self.on_step(NAMES[pick_option(step, range(len(NAMES)))])

    def on_link(self, link: str) -> None:
        name = read_link(link, ["step"]).get("step")
        if name in NAMES:
            self.on_step(name)

    def on_child(self) -> None:
        if NAMES[self.step] != RECAP:
            raise stale()
        self.with_child = True

    def on_choose(self, choice: str) -> None:
        self.moves = [pick_option(choice, self._under_way().choices())]

    def on_draw(self) -> None:
        if self.moves or not self._turn().pool:
            raise stale()
        self.moves = [DRAW]

    def on_lay(self, lay: str) -> None:
        verdict = self._turn().judged(lay, self.moves)
        if verdict.legal:
            self.moves.append(str(verdict.placement))
            self.just_laid = True
        else:
            self.refusal = verdict

    def _under_way(self) -> Step:
        if NAMES[self.step] == RECAP:
            raise stale()
        return STEPS[self.step]

    def _turn(self) -> TakeTurn:
        step = self._under_way()
        if not isinstance(step, TakeTurn):
            raise stale()
        return step

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        links = [Action("link", write_link({"step": name})) for name in NAMES]
        return available + links + slide_actions(len(NAMES))

    def view(self) -> Content:
        count = self.words("start.count", step=self.step + 1, steps=len(NAMES))
        bar = tag("progress", value=self.step + 1, max=len(NAMES), aria_label=count)
        if self.with_child:
            parts = self._child()
        else:
            parts = self._recap() if NAMES[self.step] == RECAP else self._doing()
        mark = slide_mark(self.step, len(NAMES), concealed=False)
        return tag("div.start", bar, parts, data_show=True), mark

    def _heading(self, text: Content, *, news: bool = True) -> Html:
        before = RECAP if self.with_child else NAMES[max(self.step - 1, 0)]
        label = self.words("start.back")
        back = button(
            "‹", "step", before, aria_label=label, disabled=not self.step, data_repeats=True
        )
        return tag("div.instruction", back, tag("div", text, data_say=news))

    def _doing(self) -> Content:
        words, step = self.words, STEPS[self.step]
        shown = step.show(Attempt(self.moves, self.refusal, self.just_laid), words)
        onward = button(words("start.next"), "step", NAMES[self.step + 1], "main", data_focus=True)
        return [
            self._heading(step.say("ask", words), news=not shown.result),
            shown.table,
            shown.rack,
            tag(
                "div.result",
                message(shown.result, tone=shown.tone),
                onward if shown.tone == "good" else shown.offer,
            ),
        ]

    def _listed(self, part: str, entries: Sequence[str], facts: Mapping[str, object]) -> Content:
        words = self.words
        lines = (
            tag(
                "li",
                tag("b", words(f"start.{part}.{entry}.name")),
                tag("span", words(f"start.{part}.{entry}.text", **facts)),
            )
            for entry in entries
        )
        return self._heading(tag("p", words(f"start.{part}.ask"))), tag("ul.recap", lines)

    def _recap(self) -> Content:
        words = self.words
        return [
            self._listed("rules", RULES, FACTS),
            row(
                page_link(words("start.play"), "play#guided-round", "button.main"),
                page_link(words("start.pad"), "score-pad", "button"),
                button(words("start.with_child"), "child"),
            ),
        ]

    def _child(self) -> Content:
        words = self.words
        scoring, adding = write_link({"rules": "children"}), write_link({"subject": "adding"})
        return [
            self._listed("child", WITH_A_CHILD, rulebook.facts(RULE_SETS["children"])),
            row(
                page_link(words("start.child.pad"), f"score-pad#{scoring}", "button.main"),
                page_link(words("start.child.practise"), f"endless#{adding}", "button"),
            ),
        ]
