"""The rules in their order. A rule has the same number and anchor under every rule set."""

from typing import NamedTuple

from triominos.engine.rules import Rules
from triominos.engine.tiles import TileSet
from triominos.views.rules import rulebook
from triominos.words import Words

# Readers cite these by number, so a new rule goes at the end.
CHAPTERS = {
    "goal": ("goal",),
    "need": ("tiles",),
    "setting_up": ("rack", "start", "opening"),
    "turn": ("matching", "third_corner", "tile", "drawing", "empty_pool"),
    "bonuses": ("bridge", "hexagon", "two_sides"),
    "end": ("going_out", "blocked", "game"),
    "mishaps": (
        *("mishaps", "wrong_tile", "out_of_turn", "wrong_score", "extra_draw"),
        *("wrong_deal", "seen_rack", "missing_tile", "table_edge"),
    ),
}
TOPICS = [topic for topics in CHAPTERS.values() for topic in topics]
NUMBERS = {topic: number for number, topic in enumerate(TOPICS, 1)}

_ALWAYS_EXPLAINED = (
    *("goal", "rack", "tile", "empty_pool", "bridge"),
    *("hexagon", "two_sides", "blocked", "mishaps"),
)


class NumberedRule(NamedTuple):
    number: int
    topic: str
    anchor: str  # on the page `rules`
    title: str
    text: str
    explanation: str  # why it is so, or how it works out at the table; may be empty


def anchor(topic: str) -> str:
    return f"rule-{topic}"


def _explanations(rules: Rules) -> dict[str, str]:
    """For each topic that has one, the name of its message."""
    return {topic: topic for topic in _ALWAYS_EXPLAINED} | {
        "matching": "matching.twins" if rules.tile_set is TileSet.BOTH_WAYS else "matching.one_way",
        "drawing": "drawing.costs" if rules.draw_penalty else "drawing.free",
        "game": "game.target" if rules.target else "game.one_round",
    }


def numbered_rules(rules: Rules, words: Words) -> dict[str, NumberedRule]:
    """Every rule by its topic, in the order of the page."""
    clauses, facts = rulebook.clauses(rules, words), rulebook.wording(rules)
    explained = {topic: words(f"explain.{key}") for topic, key in _explanations(rules).items()}
    return {
        topic: NumberedRule(
            number,
            topic,
            anchor(topic),
            words(f"topic.{topic}"),
            clauses.get(topic) or words(f"rule.{topic}", **facts),
            explained.get(topic, ""),
        )
        for topic, number in NUMBERS.items()
    }
