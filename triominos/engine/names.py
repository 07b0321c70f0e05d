"""Players' names and the scorekeeper's notes, as people type them."""

import re
import unicodedata
from collections.abc import Sequence

from triominos.engine.errors import SettingsError, excerpt
from triominos.engine.rules import check_players

MAX_NAME = 30
MAX_NOTE = 60
MAX_TEXT = 1000

# Control codes, halves of a character, and the marks that would reverse the text round a name.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff\u200b]")


def one_line(text: str) -> str:
    return " ".join(_UNPRINTABLE.sub(" ", unicodedata.normalize("NFC", text)).split())


def read_note(text: str) -> str:
    if len(note := one_line(text)) > MAX_NOTE:
        raise SettingsError("too_long", limit=MAX_NOTE)
    return note


def distinct(names: Sequence[str], nameless: str) -> list[str]:
    """Empty names become "`nameless` 2", and a second Ann becomes "Ann 2"."""
    check_players(len(names))
    taken: list[str] = []
    for seat, name in enumerate(names, 1):
        name = candidate = one_line(name) or f"{nameless} {seat}"
        if len(name) > MAX_NAME:
            raise SettingsError("long_name", name=excerpt(name), limit=MAX_NAME)
        number = 1
        while candidate.casefold() in map(str.casefold, taken):
            number += 1
            candidate = f"{name[: MAX_NAME - 2].rstrip()} {number}"
        taken.append(candidate)
    return taken


def read_names(text: str, nameless: str, conjunctions: Sequence[str] = ()) -> list[str]:
    """A number of players, or their names: one to a line, or listed as in a sentence."""
    if len(text) > MAX_TEXT:
        raise SettingsError("too_long", limit=MAX_TEXT)
    names = [name for part in re.split(r"[,;，；\n\r\t]", text) if (name := one_line(part))]
    # On lines of their own, "Mum and Dad" are one player.
    if names and conjunctions and not re.search(r"[;；\n\r\t]", text.strip()):
        between = f"(?:^| )(?:{'|'.join(map(re.escape, conjunctions))}) "
        names += filter(None, re.split(between, names.pop(), flags=re.IGNORECASE))
    if len(names) == 1 and names[0].isdecimal() and len(names[0]) <= MAX_NAME:
        check_players(int(names[0]))
        names = [""] * int(names[0])
    elif len(names) < 2:
        raise SettingsError("names")
    return distinct(names, nameless)
