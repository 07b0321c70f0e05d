"""Everything the program says: a folder of TOML files for each language."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent
DEFAULT_LANGUAGE = "en"

_language = DEFAULT_LANGUAGE


class Phrase:
    """Something to say, in a language still to be chosen."""

    def __init__(self, key: str, /, **facts: object) -> None:
        self.key = key
        self.facts = facts


@cache
def languages() -> tuple[str, ...]:
    found = {path.parent.name for path in FOLDER.glob("*/*.toml")}
    return (DEFAULT_LANGUAGE, *sorted(found - {DEFAULT_LANGUAGE}))


@cache
def catalogue(language: str) -> dict[str, str]:
    """A language's messages by dotted key."""
    if language not in languages():
        raise ValueError(f"No language {language!r}; there is {', '.join(languages())}.")
    return {
        key: text
        for path in sorted((FOLDER / language).glob("*.toml"))
        for key, text in _flatten(tomllib.loads(path.read_text("utf-8")), "")
    }


def set_language(language: str) -> None:
    """Show all that follows in this language, such as `"nl"`. A call's `language=` overrides it."""
    global _language
    catalogue(language)
    _language = language


def current_language() -> str:
    return _language


def _flatten(table: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def number(points: int) -> str:
    return str(points).replace("-", "−")


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else number(points)


class Words:
    """Says things in one language. A message with `one` and `other` forms goes by `count`."""

    def __init__(self, language: str | None = None) -> None:
        self.language = language or _language
        self._messages = catalogue(self.language)

    def __call__(self, key: str, /, **facts: object) -> str:
        if key not in self._messages and "count" in facts:
            is_singular = str(facts["count"]) in self._messages["language.singular"].split()
            key += ".one" if is_singular else ".other"
        return self._messages[key].format_map({k: self.say(v) for k, v in facts.items()})

    def say(self, fact: object) -> str:
        if isinstance(fact, Phrase):
            return self(fact.key, **fact.facts)
        return number(fact) if isinstance(fact, int) else str(fact)

    def listing(self, things: Iterable[object]) -> str:
        """Ann, Bo and Cas."""
        *first, last = map(self.say, things)
        return self("list", first=", ".join(first), last=last) if first else last

    def mark(self, sign: str) -> str:
        """A colon, semicolon or percent sign, after the space that the language gives it."""
        return self("language.space_before_marks") + sign

    def labelled(self, label: str, text: object) -> str:
        """Ann: 12."""
        return f"{label}{self.mark(':')} {text}"

    def series(self, parts: Iterable[str]) -> str:
        """Ann: 12; Bo: 7."""
        return f"{self.mark(';')} ".join(parts)
