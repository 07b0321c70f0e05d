"""Says which rules are in use, and whose they are."""

from triominos.engine.rules import Rules, between_games
from triominos.views.controls import button, fold, local_button, page_link, row
from triominos.views.markup import Content, Html, tag
from triominos.words import Words


def _value(value: object, words: Words) -> str:
    match value:
        case bool():
            return words("option.yes" if value else "option.no")
        case int():
            return words.say(value)
        case None:
            return words("option.unlimited")
    return words(f"option.{value}")


def in_full(rules: Rules, words: Words) -> str:
    """Such as "Goliath (Double hexagon: 100)"."""
    name, house = words(f"rule_set.{rules.name}"), between_games(rules).house_rules
    changes = (
        words.labelled(words(f"setting.{key}"), _value(value, words))
        for key, value in house.items()
    )
    return words("ours.with", name=name, changes=words.series(changes)) if house else name


def our_rules_note(ours: Rules, words: Words) -> Html:
    change = page_link(words("ours.change"), "rules")
    return tag("p.small", words("ours.are", rules=in_full(ours, words)), " ", change)


def rules_of_game(rules: Rules, ours: Rules, words: Words) -> str:
    whose = "ours.short" if between_games(rules) == ours else "ours.this_game"
    return words(whose, rules=in_full(rules, words))


def whose_rules(rules: Rules, ours: Rules, words: Words) -> Html:
    """Rules that are not ours come with the choice to take them on."""
    if between_games(rules) == ours:
        return tag("p.small", words("ours.are", rules=in_full(ours, words)))
    return tag(
        "div.message.note",
        tag("p", words("ours.not", rules=in_full(rules, words))),
        tag("p.small", words("ours.are", rules=in_full(ours, words))),
        row(button(words("ours.adopt"), "adopt"), button(words("ours.decline"), "decline")),
    )


def as_before(last: Rules, words: Words) -> Html:
    return row(button(words("ours.as_before", rules=in_full(last, words)), "as_before"))


def sharing(address: str, words: Words) -> Content:
    """`address` is a page with its part after the #, or empty for this page as it is."""
    code = tag("div.qr", data_qr=address, role="img", aria_label=words("ours.qr"))
    copy = local_button(words("ours.copy"), "copy-link", data_address=address or None)
    return fold(words("ours.share"), tag("p.small", words("ours.scan")), code, row(copy))
