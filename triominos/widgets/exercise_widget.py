"""Your own exercises, in your own notebook."""

from collections.abc import Iterable, Mapping
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import Any

from triominos.activities.core.base import Activity
from triominos.activities.practise.own_stage import OwnStage
from triominos.documents.formats import Json, compact
from triominos.engine.board import Board
from triominos.engine.errors import wrong_argument
from triominos.engine.grid import Cell
from triominos.engine.rules import Rules, rules_json
from triominos.engine.tiles import Placement, Tile
from triominos.teaching.exercises.files import in_language, read_exercise, read_file
from triominos.widgets.activity_widget import ActivityWidget
from triominos.widgets.toolkit import observable
from triominos.words import current_language

Text = str | dict[str, str]


class Exercise:
    """One exercise for an `ExerciseWidget`. The engine works out its answer, hints and mistakes.

    `kind` and the `situation` are as in an exercise file, and take the engine's objects too:
    `Exercise("points", board=board, place=move)` or `Exercise("best", board=board, rack=rack)`.
    `question` replaces the usual wording, and `point` is shown once it is solved. Each is text,
    or a dict with a text for each language.
    """

    def __init__(
        self, kind: str, question: Text = "", *, point: Text = "", **situation: Any
    ) -> None:
        definition = {"kind": kind} | _as_data(situation)
        # Stars are kept on the device by id, so another exercise must not get the same one.
        digest = sha256(repr([question, definition]).encode()).hexdigest()
        self._definition = {"id": f"own-{digest[:12]}"} | definition
        self._texts = {"question": question, "point": point}
        read_exercise(self._in(current_language())[1])

    def _in(self, language: str) -> tuple[str, Json]:
        """Its question and its definition."""
        said = {key: in_language(key, text, language) for key, text in self._texts.items()}
        return said["question"], self._definition | {"point": said["point"]}

    def __repr__(self) -> str:
        return f"<Exercise {compact(self._definition)}>"


def _as_data(value: Any) -> Any:
    if isinstance(value, Board | Cell | Placement | Tile):
        return str(value)
    if isinstance(value, Rules):
        return rules_json(value)
    if isinstance(value, Mapping):
        return {key: _as_data(each) for key, each in value.items()}
    return list(map(_as_data, value)) if isinstance(value, list | tuple) else value


class ExerciseWidget(ActivityWidget):
    """Exercises to work through: those in the TOML file at `path`, or a list of `Exercise`."""

    _activity: OwnStage

    stars: list[int] = observable("Each exercise's stars, from 1 to 3, or 0 until it is solved.")
    score: int = observable("The stars earned so far. It can be observed, as can `stars`.")

    def __init__(
        self,
        path: str | PathLike[str] | Exercise | Iterable[Exercise],
        *,
        language: str | None = None,
    ) -> None:
        language, questions = language or current_language(), {}
        if isinstance(path, str | PathLike):
            definitions = read_file(Path(path), language, strict=False).definitions
        else:
            exercises = [exercise._in(language) for exercise in _checked(path)]
            definitions = [definition for _, definition in exercises]
            questions = {definition["id"]: question for question, definition in exercises}
        super().__init__(OwnStage(definitions, questions=questions, language=language))

    def _adopt(self, activity: Activity) -> None:
        with self.hold_trait_notifications():
            super()._adopt(activity)
            self.set_trait("stars", list(self._activity.stars))
            self.set_trait("score", sum(self._activity.stars))


def _checked(given: Exercise | Iterable[Exercise]) -> list[Exercise]:
    exercises = list(given) if isinstance(given, Iterable) else [given]
    if not exercises or not all(isinstance(exercise, Exercise) for exercise in exercises):
        raise wrong_argument("path", "exercises", exercises or "[]")
    return exercises
