"""The box in which the players' names are typed."""

from collections.abc import Sequence

from triominos.engine.errors import SettingsError
from triominos.engine.names import read_names
from triominos.words import Words


def read_players(text: str, words: Words) -> list[str]:
    return read_names(text, words("setup.nameless"), words("typed.and").split())


def players_as_typed(names: Sequence[str], words: Words) -> str:
    """On one line, unless that would be read as other names."""
    try:
        same = read_players(", ".join(names), words) == list(names)
    except SettingsError:
        same = False
    return ", ".join(names) if same else "\n".join(names)
