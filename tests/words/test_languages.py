import re
from string import Formatter

import pytest

from triominos.words import Words, catalogue, languages

each_translation = pytest.mark.parametrize("language", languages()[1:])


def facts_in(text):
    return {fact for _, fact, _, _ in Formatter().parse(text) if fact}


@each_translation
def test_the_same_messages_with_the_same_facts(language):
    english, theirs = catalogue("en"), catalogue(language)
    assert theirs.keys() == english.keys()
    for key, text in theirs.items():
        # Where English writes out its 1, another language may need the count.
        spare = {"count"} if f"{key.removesuffix('.one')}.other" in english else set()
        assert facts_in(english[key]) <= facts_in(text) <= facts_in(english[key]) | spare, key


@each_translation
def test_none_is_never_said_as_1(language):
    words, messages = Words(language), catalogue(language)
    counted = (key.removesuffix(".one") for key in messages if key.endswith(".one"))
    for key in (key for key in counted if f"{key}.other" in messages):
        facts = dict.fromkeys(facts_in(messages[f"{key}.other"]), "x") | {"count": 0}
        assert not re.search(r"\b1\b", words(key, **facts)), key


@pytest.mark.parametrize(
    ("language", "said"), [("en", "A: 1; B: 2"), ("fr", "A\u00a0: 1\u00a0; B\u00a0: 2")]
)
def test_marks_are_spaced_as_the_language_does(language, said):
    words = Words(language)
    assert words.series([words.labelled("A", 1), words.labelled("B", 2)]) == said
