"""What follows the # in a shared link. docs/formats.md has the fields."""

import re
from collections.abc import Collection, Mapping
from urllib.parse import parse_qsl, unquote, urlencode

from triominos.engine.errors import FormatError
from triominos.engine.rules import Rules, as_rules, rules_json

NEWEST_VERSION = 2
MAX_LINK = 4000
RULES_FIELDS = ("rules", "house")

_WORDS: dict[str, object] = {"true": True, "false": False, "none": None}


def write_link(fields: Mapping[str, object]) -> str:
    """The version comes last, so a link that was cut short lacks it."""
    kept = {key: value for key, value in fields.items() if value}
    # Only house rules need version 2, and an older edition can open every other link.
    return urlencode(kept | {"v": 2 if "house" in kept else 1}, safe=",:")


def read_link(text: str, allowed: Collection[str], limit: int = MAX_LINK) -> dict[str, str]:
    """Takes a link as a chat delivers it: encoded once more, or with something stuck to its end."""
    if len(text) > limit:
        raise FormatError("link_too_long", limit=limit)
    if not re.search("(^|[&;])v=", text):
        text = unquote(text)
    pairs = parse_qsl(text.replace("&amp;", "&").rstrip(".,;)!"))
    keys = [key for key, _ in pairs]
    version = re.match("[0-9]+", pairs[keys.index("v")][1]) if "v" in keys else None
    if not version:
        raise FormatError("link_damaged")
    if int(version[0]) > NEWEST_VERSION:
        raise FormatError("newer", version=version[0])
    fields = {key: value for key, value in pairs if key in allowed}
    unknown = not set(keys[: keys.index("v")]) <= set(allowed)
    contradicts = any(fields.get(key, value) != value for key, value in pairs)
    if unknown or contradicts:
        raise FormatError("link_damaged")
    return fields


def rules_for_link(rules: Rules) -> dict[str, str]:
    house = rules_json(rules)
    name = house.pop("name")
    return {"rules": name, "house": ",".join(f"{k}:{v}".lower() for k, v in house.items())}


def rules_in_link(fields: Mapping[str, str], otherwise: Rules) -> Rules:
    house = (part.partition(":") for part in fields.get("house", "").split(",") if part)
    rules = as_rules(fields.get("rules", otherwise))
    return rules.changed(**{setting: _value(text) for setting, _, text in house})


def _value(text: str) -> object:
    return int(text) if text.isdecimal() else _WORDS.get(text, text)
