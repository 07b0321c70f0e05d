"""What every file and link has in common: a name, a version, a size limit and checked fields."""

import json
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from triominos.engine.errors import FormatError, excerpt
from triominos.words import Phrase

Table = dict[str, Any]

LINK_VERSION = 1
MAX_LINK = 4000


class Format(NamedTuple):
    name: str
    version: int
    limit: int  # characters

    @property
    def header(self) -> Table:
        return {"format": self.name, "version": self.version}

    def check_size(self, text: str) -> None:
        if len(text) > self.limit or len(text.encode(errors="replace")) > self.limit:
            raise FormatError("too_big", limit=self.limit // 1000)

    def check_header(self, document: object) -> None:
        if not isinstance(document, dict) or document.get("format") != self.name:
            raise FormatError("other_format", name=self.name)
        version = expect("version", document.get("version"), int)
        if version > self.version:
            raise FormatError("newer", version=version)
        if version < 1:
            raise FormatError("no_version", version=version)

    def write_json(self, document: Table) -> str:
        """As a file that a person may open."""
        return json.dumps(self.header | document, ensure_ascii=False, indent=1)

    def read_json(self, text: str) -> Table:
        self.check_size(text)
        try:
            document: Table = json.loads(text.removeprefix("\ufeff"))
        except (ValueError, RecursionError) as error:
            raise FormatError("not_json", line=getattr(error, "lineno", 1)) from error
        self.check_header(document)
        return document


def expect(key: str, value: Any, *kinds: type) -> Any:
    if type(value) not in kinds:
        if value is None:
            raise FormatError("missing_key", name=key)
        kind = Phrase(f"kind_of_value.{kinds[0].__name__}")
        raise FormatError("wrong_kind", name=key, kind=kind, value=excerpt(value))
    return value


def one_of(key: str, value: Any, known: Collection[str]) -> str:
    if expect(key, value, str) not in known:
        raise FormatError("choice", name=key, value=excerpt(value), known=", ".join(known))
    return str(value)


def only_keys(table: Table, needed: Collection[str], allowed: Collection[str]) -> None:
    for key in table:
        if key not in allowed:
            raise FormatError("unknown_key", name=excerpt(key), known=", ".join(allowed))
    for key in needed:
        if key not in table:
            raise FormatError("missing_key", name=key)


def write_link(fields: Mapping[str, object]) -> str:
    """What follows the #. The version comes last, so a link that was cut short lacks it."""
    kept = {key: value for key, value in fields.items() if value}
    return urlencode(kept | {"v": LINK_VERSION}, safe=",:")


def read_link(text: str, allowed: Collection[str]) -> dict[str, str]:
    if len(text) > MAX_LINK:
        raise FormatError("link_too_long", limit=MAX_LINK)
    # Messages often end a link with the sentence's own punctuation.
    fields = dict(parse_qsl(text.rstrip(".,;)!")))
    version = fields.pop("v", "")
    if not (version.isascii() and version.isdigit()) or not fields.keys() <= set(allowed):
        raise FormatError("link_damaged")
    if int(version) > LINK_VERSION:
        raise FormatError("newer", version=version)
    return fields
