"""What can go wrong. An error holds its cause and facts, so any language can explain it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from triominos.words import DEFAULT_LANGUAGE, Phrase, Words


class TriominosError(ValueError):
    """Anything the engine refuses. Nothing has changed when one is raised."""

    def __init__(self, cause: str, /, **facts: object) -> None:
        self.cause = cause
        self.phrase = Phrase(f"error.{cause}", **facts)

    def explain(self, language: str = DEFAULT_LANGUAGE) -> str:
        """Its message in that language."""
        return Words(language).say(self.phrase)

    def __str__(self) -> str:
        return self.explain()

    def __reduce__(self) -> tuple[Any, ...]:
        # Matches run in other processes, and their errors must come back whole.
        return partial(TriominosError.__new__, type(self)), (self.cause,), self.__dict__


class NotationError(TriominosError):
    """Text that cannot be read as a tile, a placement or a board."""


class ImpossiblePosition(TriominosError):
    """Readable, but no game could have come to this."""


class SettingsError(TriominosError):
    """Rules or a game set up in a way that makes no sense."""


class FormatError(TriominosError):
    """A file, link or saved game that cannot be opened."""


class IllegalAction(TriominosError):
    """Something that the rules do not allow just now."""


@contextmanager
def in_round(number: int) -> Iterator[None]:
    """Say in which round of a game a fault lies."""
    try:
        yield
    except TriominosError as error:
        raise FormatError("in_round", number=number, reason=error.phrase) from error


@contextmanager
def in_argument(name: str) -> Iterator[None]:
    """Say which argument of a call is at fault. The error keeps its kind."""
    try:
        yield
    except TriominosError as error:
        error.phrase = Phrase("error.in_argument", name=name, reason=error.phrase)
        raise


def wrong_argument(name: str, wanted: str, value: object) -> SettingsError:
    """`wanted` is a key under `wanted` in the messages."""
    wanted_in_words = Phrase(f"wanted.{wanted}")
    return SettingsError("wrong_kind", name=name, kind=wanted_in_words, value=excerpt(value))


def excerpt(value: object) -> str:
    """Enough of someone's input for them to recognise it in a message."""
    text = " ".join(str(value)[:200].encode(errors="replace").decode().split())
    return text if len(text) <= 40 else text[:39] + "…"
