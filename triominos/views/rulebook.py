"""A rule set put into sentences and tables. Every figure in them is read from the rules."""

from collections.abc import Iterable
from dataclasses import asdict
from functools import lru_cache

from triominos.engine.figures import Figure
from triominos.engine.rules import RULE_SETS, Rules
from triominos.engine.tiles import TILES, rack_value
from triominos.engine.turn import Turn
from triominos.views.controls import table
from triominos.views.markup import Html, tag
from triominos.words import Words, signed

# Pressman's own instructions are silent on these.
RETOLD = {("pressman", topic) for topic in ("empty_pool", "going_out", "blocked")}


def facts(rules: Rules) -> dict[str, object]:
    """The numbers that sentences about the rules may use."""
    return asdict(rules) | {
        "failed_turn": -Turn(draws=rules.draw_limit or 0).points(rules),
        "tiles": len(TILES),
        "set_value": rack_value(TILES),
    }


def _forms(rules: Rules) -> dict[str, list[str]]:
    """For each topic, which of its sentences apply."""
    capped = rules.draw_limit is not None
    return {
        "rack": ["sizes"],
        "start": [rules.start],
        "opening": [rules.start]
        + ["bonus" if rules.triple_bonus else "no_bonus"]
        + ["zero_bonus"] * bool(rules.zero_triple_bonus)
        + ["zero_may_open"] * rules.zero_may_open,
        "matching": ["always"],
        "tile": ["one_point" if rules.one_point_tiles else "value"],
        "bridge": ["always"],
        "hexagon": ["always"],
        "two_sides": ["bonus" if rules.two_sides else "no_bonus"],
        "drawing": ["by_choice" if rules.draw_by_choice else "when_stuck"]
        + ["costs" if rules.draw_penalty else "free"]
        + ["capped" if capped else "uncapped"]
        + (["pass_costs" if rules.pass_penalty else "pass_free"] if capped else []),
        "empty_pool": ["costs" if rules.empty_pool_penalty else "free"],
        "going_out": ["racks" if rules.count_racks else "no_racks"],
        "blocked": ["when", rules.blocked if rules.count_racks else "no_racks"],
        "game": ["target", rules.finish] if rules.target else ["one_round"],
    }


def clauses(rules: Rules, words: Words) -> dict[str, str]:
    """The complete rules, by topic."""
    return _clauses(rules, words.language)


@lru_cache(maxsize=32)
def _clauses(rules: Rules, language: str) -> dict[str, str]:
    numbers, words = facts(rules), Words(language)
    return {
        topic: " ".join(words(f"clause.{topic}.{form}", **numbers) for form in forms)
        for topic, forms in _forms(rules).items()
    }


def complete_rules(rules: Rules, words: Words) -> Html:
    retold = {topic for name, topic in RETOLD if name == rules.name}
    entries = (
        (tag("dt", words(f"topic.{topic}")), tag("dd", text, " †" * (topic in retold)))
        for topic, text in clauses(rules, words).items()
    )
    note = tag("p.small", words("rulebook.retold")) if retold else None
    return tag("div", tag("dl.clauses", entries), note)


def six_lines(rules: Rules, words: Words) -> Html:
    lines = ("deal", "match", "score", "bonus", "draw", "end")
    return tag("ol.six", (tag("li", words(f"six.{line}", **facts(rules))) for line in lines))


def _points(rules: Rules, words: Words) -> dict[str, str]:
    figures = [figure for figure in Figure if figure is not Figure.NONE]
    return {
        "tile": "1" if rules.one_point_tiles else words("rulebook.value"),
        **{figure: signed(rules.bonus(figure)) for figure in figures},
        "opening": signed(rules.triple_bonus),
        "draw": signed(-rules.draw_penalty),
        "pass": signed(-rules.pass_penalty) if rules.draw_limit else "–",
        "empty_pool": signed(-rules.empty_pool_penalty),
        "going_out": signed(rules.going_out) + "*" * rules.count_racks,
    }


def points_table(rule_sets: list[Rules], words: Words) -> Html:
    columns = [_points(rules, words) for rules in rule_sets]
    names = [words(f"rule_set.short.{rules.name}") for rules in rule_sets]
    head = [words("rulebook.what"), *(names if len(names) > 1 else [words("rulebook.points")])]
    # A bonus that none of these sheets pays would only puzzle the reader.
    unpaid = {key for key in (Figure.TWO_SIDES, "opening") if all(c[key] == "0" for c in columns)}
    shown = (key for key in columns[0] if key not in unpaid)
    rows = ([words(f"points_for.{key}"), *(c[key] for c in columns)] for key in shown)
    with_racks = any(rules.count_racks for rules in rule_sets)
    note = tag("p.small", words("rulebook.plus_racks")) if with_racks else None
    return tag("div", table(head, rows, "numbers"), note)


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
            (words(f"rule_set.{name}") + " †" * ((name, topic) in RETOLD), texts[name][topic])
            for name in RULE_SETS
        )
        entries.append(tag("dt", words(f"topic.{topic}")))
        entries += [tag("dd", tag("em", who), text) for who, text in agreeing(said, words)]
    retold = any(topic in topics for _, topic in RETOLD)
    note = tag("p.small", words("rulebook.retold")) if retold else None
    return tag("div", tag("dl.clauses", entries), note)


def rule_set_names(words: Words) -> dict[str, str]:
    return {name: words(f"rule_set.{name}") for name in RULE_SETS}
