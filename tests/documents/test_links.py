from urllib.parse import quote

import pytest
from hypothesis import given

from tests.support.strategies import any_rules
from triominos import FormatError, Rules
from triominos.documents.links import (
    RULES_FIELDS,
    read_link,
    rules_for_link,
    rules_in_link,
    write_link,
)

FIELDS = {"board": "0,0:4-4-1 0,1:4-4-5", "players": "Zoë,A&B=1,50%"}
LINK = write_link(FIELDS)


@pytest.mark.parametrize(
    "tail", ["", ".", ")", "?", "]", ">", '"', "%5D", "&fbclid=x", "?si=x&a=b"]
)
@pytest.mark.parametrize("link", [LINK, quote(LINK, safe=""), LINK.replace("&", "&amp;")])
def test_what_cannot_change_the_meaning_is_ignored(link, tail):
    assert read_link(link + tail, FIELDS) == FIELDS


def test_the_fields_may_come_in_any_order():
    assert read_link("v=1&board=0,0:4-4-1", FIELDS) == {"board": "0,0:4-4-1"}


def test_a_link_cut_anywhere_is_damaged():
    for link in (LINK, quote(LINK, safe="")):
        for length in range(1, len(link)):
            with pytest.raises(FormatError, match="damaged"):
                read_link(link[:length], FIELDS)


@pytest.mark.parametrize("link", [LINK.replace("board", "bord"), f"{LINK}&board=0,0:1-1-1"])
def test_what_could_change_the_meaning_is_damage(link):
    with pytest.raises(FormatError, match="damaged"):
        read_link(link, FIELDS)


@given(any_rules())
def test_house_rules_travel(rules):
    link = write_link(rules_for_link(rules))
    assert rules_in_link(read_link(link, RULES_FIELDS), Rules()) == rules
    assert link.endswith("v=2" if rules.house_rules else "v=1")
