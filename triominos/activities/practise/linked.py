"""The set of questions that a link names: a teacher's own, the lesson's, or a generated one."""

from functools import lru_cache

from triominos.activities.practise.sets import LINK_FIELDS, ExerciseSet
from triominos.documents.formats import one_of
from triominos.documents.links import read_link, write_link
from triominos.teaching import ten_minutes
from triominos.teaching.exercises.files import read_exercise
from triominos.teaching.exercises.kinds import Exercise
from triominos.teaching.exercises.own import QuestionSet
from triominos.teaching.exercises.sharing import LONGEST_LINK, read_set
from triominos.views.controls import page_link
from triominos.views.markup import Html
from triominos.words import Words

LESSON_LINK = write_link({"lesson": ten_minutes.NAME})


def is_made(link: str) -> bool:
    """Whether someone chose its questions. Told by its start, so that a damaged one is too."""
    return link.startswith(("set", "lesson"))


def _fields(link: str) -> dict[str, str]:
    return read_link(link, ("set", "lesson", *LINK_FIELDS), LONGEST_LINK)


def tidy_link(link: str) -> str:
    """The same for one set, whatever a chat has done to its link."""
    fields = _fields(link)
    made = next((key for key in ("set", "lesson") if key in fields), None)
    return write_link({made: fields[made]}) if made else ExerciseSet.read(fields).link()


@lru_cache(maxsize=4)
def linked_set(link: str, language: str) -> QuestionSet:
    words = Words(language)
    fields = _fields(link)
    if "set" in fields:
        title, definitions = read_set(fields["set"])
        return QuestionSet(title or words("own.untitled"), definitions)
    if "lesson" in fields:
        one_of("lesson", fields["lesson"], [ten_minutes.NAME])
        return ten_minutes.slides(words)
    generated = ExerciseSet.read(fields)
    return QuestionSet(generated.title(words), generated.definitions())


@lru_cache(maxsize=4)
def linked_exercises(link: str, language: str) -> list[Exercise]:
    return list(map(read_exercise, linked_set(link, language).definitions))


def present_button(link: str, words: Words) -> Html:
    return page_link(words("present.start"), f"teach?present#{link}", "button")
