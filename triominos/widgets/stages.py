"""The book's own exercises, read from their files."""

from pathlib import Path

from triominos.activities.practise.course import SCOREKEEPER, Course, Stage
from triominos.activities.practise.worksheet import Worksheet
from triominos.engine.errors import wrong_argument
from triominos.engine.settings import look_up
from triominos.sources import EXERCISES
from triominos.teaching.exercises.files import ExerciseFile, read_file
from triominos.widgets.activity_widget import ActivityWidget
from triominos.words import current_language
from triominos.words.prose import COURSE, translations


def _paths() -> dict[str, Path]:
    """`3-spot-a-bridge.toml` is the third stage, and its page is `spot-a-bridge`."""
    return {path.stem.partition("-")[2]: path for path in sorted(EXERCISES.glob("*.toml"))}


def _read(path: Path, language: str) -> ExerciseFile:
    title, definitions = read_file(path)
    known = translations(COURSE, language)
    return ExerciseFile(
        known.get(title, title),
        [each | {"point": known.get(each["point"], each["point"])} for each in definitions],
    )


def _stages(language: str) -> dict[str, ExerciseFile]:
    return {name: _read(path, language) for name, path in _paths().items()}


def stage(name: str, ids: str = "", *, language: str | None = None) -> ActivityWidget:
    """A stage of the course by its page's name or, to end a lesson with, the exercises `ids`."""
    if not isinstance(ids, str):
        raise wrong_argument("ids", "text", ids)
    stages, language = _paths(), language or current_language()
    definitions = _read(look_up("stage", name, stages), language).definitions
    if ids:
        by_id = {definition["id"]: definition for definition in definitions}
        some = [look_up("ids", id_, by_id) | {"help": False} for id_ in ids.split()]
        return ActivityWidget(Stage(some, then=name, language=language))
    order = [*stages, SCOREKEEPER]
    then = order[order.index(name) + 1]
    return ActivityWidget(Stage(definitions, then=then, language=language))


def course(*, language: str) -> Course:
    stages = [
        (name, title, [definition["id"] for definition in definitions])
        for name, (title, definitions) in _stages(language).items()
    ]
    return Course(stages, language=language)


def worksheet(*, language: str) -> Worksheet:
    return Worksheet(dict(_stages(language)), language=language)
