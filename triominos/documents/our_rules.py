"""A family's own rules: on the device, and in the link that passes them round the table."""

from triominos.documents.links import (
    RULES_FIELDS,
    read_link,
    rules_for_link,
    rules_in_link,
    write_link,
)
from triominos.engine.errors import FormatError, TriominosError
from triominos.engine.rules import GOLIATH, Rules


def write_our_rules(rules: Rules) -> str:
    """The rule set's name and any house rules, which the front end stores as `name` and `house`."""
    return " ".join(rules_for_link(rules).values()).strip()


def read_our_rules(text: str) -> Rules:
    name, _, house = text.partition(" ")
    return rules_in_link({"rules": name, "house": house}, GOLIATH)


def write_rules_link(rules: Rules) -> str:
    return write_link(rules_for_link(rules))


def read_rules_link(link: str) -> Rules:
    fields = read_link(link, RULES_FIELDS)
    try:
        return rules_in_link(fields, GOLIATH)
    except TriominosError as error:
        raise FormatError("link_holds", reason=error.phrase) from error
