"""A learner's result as a link, and the results that a teacher has collected."""

from collections.abc import Sequence
from typing import NamedTuple

from triominos.documents.formats import Format, Json, each, expect, only_keys
from triominos.documents.links import read_link, write_link
from triominos.documents.progress import MOST_HINTS
from triominos.engine.errors import FormatError, SettingsError, excerpt
from triominos.engine.names import MAX_NAME, one_line
from triominos.engine.settings import check_whole

CLASS_RESULTS = Format("triominos-class-results", version=1, limit=2_000_000)
MOST_LEARNERS = 40
MOST_TABLES = 20
LONGEST_LINK = 40_000

_FIELDS = ("learner", "ticket", "answers", "hints", "questions")


class Result(NamedTuple):
    name: str
    ticket: str  # a chance number, which tells two learners with the same answers apart
    first: list[str]  # the first answer to each question
    hints: list[int]  # how many were taken before it

    def is_among(self, results: Sequence["Result"]) -> bool:
        """Under whatever name."""
        return self in (other._replace(name=self.name) for other in results)


class Table(NamedTuple):
    """The results for one set of questions."""

    link: str
    title: str
    results: list[Result]


def read_name(typed: str) -> str:
    if not (name := one_line(typed)):
        raise SettingsError("class.no_name")
    if len(name) > MAX_NAME:
        raise SettingsError("long_name", name=excerpt(name), limit=MAX_NAME)
    return name


def read_hints(hints: object, questions: int) -> list[int]:
    counts = [check_whole("hints", count, 0, MOST_HINTS) for count in each("hints", hints, int)]
    check_whole("hints", len(counts), questions, questions)
    return counts


def is_result(link: str) -> bool:
    """Told by its start, so that a damaged one is too."""
    return link.startswith(_FIELDS[0])


def write_result_link(result: Result, questions: str) -> str:
    """It has the set's own link in it, so it needs nothing of the teacher's device."""
    answers, hints = ".".join(result.first), "".join(map(str, result.hints))
    values = result.name, result.ticket, answers, hints, questions
    return write_link(dict(zip(_FIELDS, values, strict=True)))


def read_result_link(link: str) -> tuple[Result, str]:
    """The result, and the link of its set."""
    fields = read_link(link, _FIELDS, LONGEST_LINK)
    name, ticket, answers, hints, questions = (fields.get(key, "") for key in _FIELDS)
    if not (questions and hints.isdecimal() and ticket.isdecimal()):
        raise FormatError("link_damaged")
    first = answers.split(".")
    counts = read_hints(list(map(int, hints)), len(first))
    return Result(read_name(name), ticket, first, counts), questions


def _result(found: Json) -> Result:
    only_keys(found, Result._fields)
    name, ticket = (expect(key, found[key], str) for key in ("name", "ticket"))
    first = each("first", found["first"], str)
    return Result(read_name(name), ticket, first, read_hints(found["hints"], len(first)))


def _table(found: Json) -> Table:
    only_keys(found, Table._fields)
    link, title = (expect(key, found[key], str) for key in ("link", "title"))
    return Table(link, title, list(map(_result, each("results", found["results"], dict))))


def tables_from(found: object) -> list[Table]:
    return list(map(_table, each("sets", found, dict)))


def tables_json(tables: Sequence[Table]) -> list[Json]:
    return [table._asdict() | {"results": [r._asdict() for r in table.results]} for table in tables]


def read_tables(text: str) -> list[Table]:
    return tables_from(CLASS_RESULTS.read(text).get("sets"))


def write_tables(tables: Sequence[Table]) -> str:
    return CLASS_RESULTS.write({"sets": tables_json(tables)})


def with_result(tables: Sequence[Table], link: str, title: str, result: Result) -> list[Table]:
    """The same result twice counts once. Raises if there is no room."""
    new = Table(link, title, [])
    table = next((table for table in tables if table.link == link), new)
    if result.is_among(table.results):
        return list(tables)
    if len(table.results) >= MOST_LEARNERS:
        raise FormatError("class.full", limit=MOST_LEARNERS, name=result.name)
    if table is new and len(tables) >= MOST_TABLES:
        raise FormatError("class.too_many_sets", limit=MOST_TABLES, name=result.name)
    longer = table._replace(results=[*table.results, result])
    return [*tables, longer] if table is new else [longer if t is table else t for t in tables]
