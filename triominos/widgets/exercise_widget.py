"""Your own exercises, in your own notebook."""

from os import PathLike
from pathlib import Path

from triominos.activities.practise.course import Stage
from triominos.teaching.exercises.files import read_file
from triominos.widgets.activity_widget import ActivityWidget
from triominos.words import current_language


class ExerciseWidget(ActivityWidget):
    """The exercises in a TOML file."""

    def __init__(self, path: str | PathLike[str], *, language: str | None = None) -> None:
        language = language or current_language()
        definitions = read_file(Path(path), language, strict=False).definitions
        super().__init__(Stage(definitions, language=language))
