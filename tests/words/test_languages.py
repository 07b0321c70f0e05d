from string import Formatter

import pytest

from triominos.words import catalogue, languages

pytestmark = pytest.mark.parametrize("language", languages()[1:])


def test_the_same_messages_with_the_same_facts(language):
    def facts(language):
        messages = catalogue(language).items()
        return {key: {f for _, f, _, _ in Formatter().parse(text) if f} for key, text in messages}

    assert facts(language) == facts("en")
