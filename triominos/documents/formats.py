"""What every stored format has in common: a name, a version, a size limit and checked fields."""

import json
import re
from collections.abc import Collection
from typing import Any, NamedTuple

from triominos.engine.errors import FormatError, excerpt
from triominos.words import Phrase

# Plain data, as JSON and TOML hold it.
Json = dict[str, Any]


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)


class Format(NamedTuple):
    name: str
    version: int
    limit: int  # characters

    @property
    def header(self) -> Json:
        return {"format": self.name, "version": self.version}

    def is_named_in(self, text: str) -> bool:
        """Whether JSON says that it is of this format. Quotes inside a text are escaped."""
        return bool(re.search(rf'"format"\s*:\s*"{self.name}"', text))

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

    def write(self, document: Json) -> str:
        return compact(self.header | document)

    def write_file(self, document: Json) -> str:
        """Laid out for a person who opens it."""
        return json.dumps(self.header | document, ensure_ascii=False, indent=1)

    def read(self, text: str) -> Json:
        self.check_size(text)
        try:
            document: Json = json.loads(text.removeprefix("\ufeff"))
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


def each(key: str, values: Any, kind: type) -> list[Any]:
    return [expect(key, value, kind) for value in expect(key, values, list)]


def only_keys(found: Json, needed: Collection[str], optional: Collection[str] = ()) -> None:
    known = dict.fromkeys([*needed, *optional])
    for key in found:
        if key not in known:
            raise FormatError("unknown_key", name=excerpt(key), known=", ".join(known))
    for key in needed:
        if key not in found:
            raise FormatError("missing_key", name=key)
