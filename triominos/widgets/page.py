"""What the book's notebooks call. Only the language differs between the editions' code."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from triominos.activities.core.base import Activity
from triominos.activities.practise.course import FINAL_TEST, Course, Stage
from triominos.activities.practise.worksheet import Worksheet
from triominos.sources import EXERCISES
from triominos.teaching.exercises.files import ExerciseFile, read_file
from triominos.views.markup import Html
from triominos.widgets.activity_widget import ActivityWidget
from triominos.words import Words


class Page:
    def __init__(self, language: str) -> None:
        self.language = language

    def show(self, activity: Activity) -> ActivityWidget:
        return ActivityWidget(replace(activity, language=self.language))

    def stage(self, name: str, ids: str = "") -> ActivityWidget:
        """A stage of the course or, to end a lesson with, some of its exercises."""
        stages = self._stages()
        definitions = stages[name].definitions
        if ids:
            by_id = {definition["id"]: definition for definition in definitions}
            return self.show(
                Stage([by_id[id_] | {"help": False} for id_ in ids.split()], then=name)
            )
        order = [*stages, FINAL_TEST]
        return self.show(Stage(definitions, then=order[order.index(name) + 1]))

    def course(self) -> ActivityWidget:
        stages = [
            (name, title, [definition["id"] for definition in definitions])
            for name, (title, definitions) in self._stages().items()
        ]
        return self.show(Course(stages))

    def worksheet(self) -> ActivityWidget:
        return self.show(Worksheet(dict(self._stages())))

    def _stages(self) -> dict[str, ExerciseFile]:
        """`3-spot-a-bridge.toml` is the third stage, and its page is `spot-a-bridge`."""
        paths = sorted(EXERCISES.glob("*.toml"))
        return {path.stem.partition("-")[2]: read_file(path, self.language) for path in paths}

    def chart(self, draw: Callable[..., Html], *subject: Any) -> object:
        from IPython.display import HTML

        return HTML(draw(*subject, Words(self.language)))  # type: ignore[no-untyped-call]
