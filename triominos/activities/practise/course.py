"""The course: a stage of set exercises, and the list of stages."""

from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.core.actions import Action, pick_option, whole
from triominos.activities.core.base import OTHER_NUMBER, Activity
from triominos.activities.core.slides import slide_actions
from triominos.activities.practise.quiz import PresentableQuiz
from triominos.boundary import Earned, Wants
from triominos.documents.formats import Json
from triominos.documents.progress import MOST_STARS, Attempt
from triominos.teaching.exercises.kinds.base import NO_FIT
from triominos.views.controls import button, local_button, page_link, row
from triominos.views.exercises.course_path import course_path, stars_for
from triominos.views.markup import Content, tag

SCOREKEEPER, FINAL_TEST = "scorekeeper", "final-test"


@dataclass
class Stage(PresentableQuiz):
    """`then` is the page to go to after the last exercise."""

    definitions: list[Json]
    then: str = ""

    def definition(self) -> Json:
        return self.definitions[self.attempt.position]

    def names_rules(self) -> bool:
        return any("rules" in definition for definition in self.definitions)

    def finished(self) -> None:
        self.earn(Earned(id=self.exercise.id, stars=self.attempt.worth))

    def on_open(self, position: int) -> None:
        if pick_option(position, range(len(self.definitions))) == self.attempt.position:
            self.attempt = self.attempt._replace(answer=None)
        else:
            self.attempt = Attempt(position)

    def on_slide(self, position: int) -> None:
        self.attempt = Attempt(pick_option(position, range(len(self.definitions))))

    def on_worth(self, value: str) -> None:
        """The device says what an exercise was still worth when it was left: "id stars"."""
        exercise_id, _, stars = value.rpartition(" ")
        worth = pick_option(whole(stars), range(1, MOST_STARS + 1))
        if exercise_id == self.exercise.id:
            self.attempt = self.attempt._replace(worth=min(worth, self.attempt.worth))

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        exercise, actions = self.exercise, list(available)
        if self.attempt.worth == MOST_STARS:
            actions += [*slide_actions(len(self.definitions)), Action("reveal")]
        if not self.asking:
            return actions
        if exercise.takes_number:
            likely = [*exercise.solutions(), *exercise.wrong_numbers(), OTHER_NUMBER]
            actions += [Action("answer", number) for number in likely if number != NO_FIT]
        if self.attempt.worth == MOST_STARS:
            return actions + [Action("worth", f"{exercise.id} {n}") for n in range(1, MOST_STARS)]
        # There are hundreds of lays. After a first try, keep those of an unturned tile.
        return [a for a in actions if a.name != "lay" or a.value.count(" ") == 1]

    def onward(self) -> Content:
        words, following = self.words, self.attempt.position + 1
        if following < len(self.definitions):
            return row(button(words("quiz.next"), "open", following, "main", data_focus=True))
        return row(page_link(words("quiz.onward"), self.then, "button.main")) if self.then else None

    def view(self) -> Content:
        steps = (
            button(
                [tag("span", position + 1), stars_for(definition["id"])],
                "open",
                position,
                "step",
                aria_current="step" if position == self.attempt.position else None,
            )
            for position, definition in enumerate(self.definitions)
        )
        about = {"data_exercise": self.exercise.id, "data_worth": self.attempt.worth}
        label = self.words("quiz.exercises")
        return [
            tag("div.steps", steps, role="group", aria_label=label, **about),
            self.exercise_view(),
            self.slide_mark(len(self.definitions)),
        ]


@dataclass
class Course(Activity):
    """Each stage is its page, its title and its exercises' ids."""

    wants: ClassVar[Wants] = {"progress": True}
    needs_runtime: ClassVar[bool] = False
    assumes: ClassVar[tuple[str, ...]] = ()

    stages: list[tuple[str, str, list[str]]]

    def view(self) -> Content:
        words = self.words
        stages = [
            *self.stages,
            (SCOREKEEPER, words("scorekeeper.title"), [SCOREKEEPER]),
            (FINAL_TEST, words("quiz.final_test"), [FINAL_TEST]),
        ]
        return [
            course_path(stages, words),
            row(
                local_button(words("quiz.forget"), "forget", data_confirm=words("quiz.forget_sure"))
            ),
        ]
