"""How activities arrange their parts."""

from triominos.engine.rules import Rules
from triominos.views.markup import Content, Html, tag
from triominos.views.text.sums import rules_name
from triominos.words import Words


def beside(table: Content, *panel: Content) -> Html:
    """The table with its controls: below it on a phone, next to it on a wide screen."""
    return tag("div.beside" if table else "div", table, tag("div.panel", *panel))


def rules_note(rules: Rules, words: Words) -> Html:
    return tag("p.small", words.labelled(words("rule_set.label"), rules_name(rules, words)))
