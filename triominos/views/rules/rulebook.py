"""A rule set put into sentences and tables. Every figure in them is read from the rules."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import asdict
from functools import lru_cache

from triominos.engine.figures import Figure
from triominos.engine.opening import ZERO_TRIPLE
from triominos.engine.rules import RULE_SETS, Rules, Start
from triominos.engine.tiles import TileSet, rack_value
from triominos.engine.turn import Turn
from triominos.views.controls import html_table
from triominos.views.markup import Html, tag
from triominos.words import Phrase, Words, signed

# Pressman's own sheets are silent on these; for a blocked round, only on who wins it.
RETOLD = {("pressman", topic) for topic in ("empty_pool", "going_out", "blocked")}
_COUNTED = {
    "points": (
        *("triple_bonus", "bridge", "hexagon", "two_sides", "going_out"),
        *("draw_penalty", "pass_penalty", "empty_pool_penalty"),
    ),
    "tiles": ("rack_for_two", "draw_limit"),
}


def facts(rules: Rules) -> dict[str, object]:
    """The numbers that sentences about the rules may use."""
    return asdict(rules) | {
        "failed_turn": -Turn(draws=rules.draw_limit or 0).points(rules),
        "zero_triple": Turn(tile=ZERO_TRIPLE, opening=True).points(rules),
        "tiles": len(rules.tiles),
        "set_value": rack_value(rules.tiles),
    }


def wording(rules: Rules) -> dict[str, object]:
    """The facts, and amounts with their noun: `bridge_points` is "40 points", or "1 point"."""
    known = facts(rules)
    counted = {
        f"{name}_{noun}": Phrase(f"rulebook.so_many_{noun}", count=known[name])
        for noun, names in _COUNTED.items()
        for name in names
    }
    numbers = rules.tile_set.numbers
    return known | counted | {"lowest": min(numbers), "highest": max(numbers)}


def _opening_forms(rules: Rules) -> Iterator[str]:
    yield rules.start
    if rules.triple_bonus:
        yield "bonus"
    has_zeros = ZERO_TRIPLE in rules.tiles
    if has_zeros and rules.zero_triple_bonus > rules.triple_bonus:
        yield "zero_bonus"
    elif not rules.triple_bonus:
        yield "no_bonus"
    if has_zeros and rules.zero_may_open and rules.start is Start.HIGHEST_TRIPLE:
        yield "zero_may_open"


def _hexagon_forms(rules: Rules) -> Iterator[str]:
    yield "bonus" if rules.hexagon else "no_bonus"
    yield "double" if rules.double_hexagon else "no_double"
    yield "triple" if rules.triple_hexagon else "no_triple"


def _drawing_forms(rules: Rules) -> Iterator[str]:
    yield "by_choice" if rules.draw_by_choice else "when_stuck"
    yield "costs" if rules.draw_penalty else "free"
    if rules.draw_limit is None:
        yield "uncapped"
        return
    yield "capped"
    if not rules.pass_penalty:
        yield "pass_free"
    else:
        yield "pass_costs_more" if rules.draw_penalty else "pass_costs"


def _going_out_form(rules: Rules) -> str:
    if rules.count_racks:
        return "bonus_and_racks" if rules.going_out else "racks"
    return "bonus" if rules.going_out else "nothing"


def _forms(rules: Rules) -> dict[str, Iterable[str]]:
    """For each topic, which of its sentences apply. An amount of 0 has a sentence of its own."""
    return {
        "rack": ["own_three" if rules.rack_for_three else "sizes"],
        "start": [rules.start],
        "opening": _opening_forms(rules),
        "matching": ["always", "twins"] if rules.tile_set is TileSet.BOTH_WAYS else ["always"],
        "tile": ["one_point" if rules.one_point_tiles else "value"],
        "bridge": ["bonus" if rules.bridge else "no_bonus"],
        "hexagon": _hexagon_forms(rules),
        "two_sides": ["bonus" if rules.two_sides else "no_bonus"],
        "drawing": _drawing_forms(rules),
        "empty_pool": ["costs" if rules.empty_pool_penalty else "free"],
        "going_out": [_going_out_form(rules), "lap"]
        if rules.finish_lap
        else [_going_out_form(rules)],
        "blocked": ["when", rules.blocked if rules.count_racks else "no_racks"],
        "game": ["target", rules.finish] if rules.target else ["one_round"],
    }


def clauses(rules: Rules, words: Words) -> dict[str, str]:
    """The complete rules, by topic."""
    return _clauses(rules, words.language)


@lru_cache(maxsize=32)
def _clauses(rules: Rules, language: str) -> dict[str, str]:
    numbers, words = wording(rules), Words(language)
    return {
        topic: " ".join(words(f"clause.{topic}.{form}", **numbers) for form in forms)
        for topic, forms in _forms(rules).items()
    }


def marked(text: str, name: str, topic: str) -> str:
    """With a dagger if this rule set's rule is known only second-hand."""
    return f"{text}\N{NO-BREAK SPACE}†" if (name, topic) in RETOLD else text


def marked_clauses(rules: Rules, words: Words) -> dict[str, str]:
    said = clauses(rules, words)
    return {topic: marked(text, rules.name, topic) for topic, text in said.items()}


def retold_note(names: Collection[str], words: Words) -> Html | None:
    """Explains the dagger, if one of these rule sets has any."""
    retold = any(name in names for name, _ in RETOLD)
    return tag("p.small", words("rulebook.retold")) if retold else None


def complete_rules(rules: Rules, words: Words) -> Html:
    entries = (
        (tag("dt", words(f"topic.{topic}")), tag("dd", text))
        for topic, text in marked_clauses(rules, words).items()
    )
    return tag("div", tag("dl.clauses", entries), retold_note([rules.name], words))


def six_lines(rules: Rules, words: Words) -> Html:
    draw = ["draw.capped" if rules.draw_limit else "draw.uncapped"]
    draw += ["draw.costs"] if rules.draw_penalty else []
    draw += ["draw.pass_costs"] if rules.draw_limit and rules.pass_penalty else []
    lines = (
        ["deal_own_three" if rules.rack_for_three else "deal", f"start.{rules.start}"],
        ["match"],
        ["score.one_point" if rules.one_point_tiles else "score.value"],
        ["bonus"],
        draw,
        [f"out.{_going_out_form(rules)}", "win"],
    )
    numbers = wording(rules)
    said = (" ".join(words(f"six.{key}", **numbers) for key in line) for line in lines)
    return tag("ol.six", (tag("li", line) for line in said))


def _points(rules: Rules, words: Words) -> dict[str, str]:
    figures = [figure for figure in Figure if figure is not Figure.NONE]
    return {
        "tile": "1" if rules.one_point_tiles else words("rulebook.value"),
        **{figure: signed(rules.bonus(figure)) for figure in figures},
        "opening": signed(rules.triple_bonus),
        "draw": signed(-rules.draw_penalty),
        "pass": signed(-rules.pass_penalty) if rules.draw_limit else "–",
        "empty_pool": signed(-rules.empty_pool_penalty),
        "going_out": signed(rules.going_out) + ("*" if rules.count_racks else ""),
    }


def points_table(rule_sets: list[Rules], words: Words) -> Html:
    """A rule set that pays just as an earlier one does is left out."""
    paid = [_points(rules, words) for rules in rule_sets]
    rule_sets = [rules for n, rules in enumerate(rule_sets) if paid[n] not in paid[:n]]
    columns = [_points(rules, words) for rules in rule_sets]
    names = [words(f"rule_set.short.{rules.name}") for rules in rule_sets]
    head = [words("rulebook.what"), *(names if len(names) > 1 else [words("rulebook.points")])]
    # A bonus that none of these sheets pays would only puzzle the reader.
    unpaid = {key for key in (Figure.TWO_SIDES, "opening") if all(c[key] == "0" for c in columns)}
    shown = (key for key in columns[0] if key not in unpaid)
    rows = ([words(f"points_for.{key}"), *(c[key] for c in columns)] for key in shown)
    with_racks = any(rules.count_racks for rules in rule_sets)
    note = tag("p.small", words("rulebook.plus_racks")) if with_racks else None
    return tag("div", html_table(head, rows, "numbers"), note)


def agreeing(said: Iterable[tuple[str, str]], words: Words) -> list[tuple[str, str]]:
    """Rule sets' names and what each says, with those that agree listed on one line."""
    sheets: dict[str, list[str]] = {}
    for name, text in said:
        sheets.setdefault(text, []).append(name)
    return [(words.listing(names), text) for text, names in sheets.items()]


def differences(topics: list[str], words: Words) -> Html:
    """For each topic, what each sheet says; sheets that agree share a line."""
    texts = {name: clauses(rules, words) for name, rules in RULE_SETS.items()}
    entries = []
    for topic in topics:
        said = (
            (marked(words(f"rule_set.{name}"), name, topic), texts[name][topic])
            for name in RULE_SETS
        )
        entries.append(tag("dt", words(f"topic.{topic}")))
        for who, text in agreeing(said, words):
            entries.append(tag("dd", tag("strong", who), tag("br"), text))
    note = retold_note([name for name, topic in RETOLD if topic in topics], words)
    return tag("div", tag("dl.clauses", entries), note)


def rule_set_names(words: Words) -> dict[str, str]:
    return {name: words(f"rule_set.{name}") for name in RULE_SETS}
