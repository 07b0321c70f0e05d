"""Scores and verdicts as sentences."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby

from triominos.engine.rules import Rules
from triominos.engine.scoring import Item, Reason, Score, total
from triominos.engine.tally import Entry
from triominos.engine.verdict import Verdict
from triominos.views.board.marks import legend
from triominos.views.controls import message
from triominos.views.markup import Content, Html, tag
from triominos.words import Words

_COSTS = (Reason.DRAW, Reason.PASS, Reason.EMPTY_POOL)


def worked_sum(items: Score, words: Words, corners: Sequence[int] = ()) -> str:
    """Such as "4 + 4 + 2 + 40 (bridge) = 50"."""
    terms = list(_terms(items, words, corners))
    if all(item.name in _COSTS and not item.points for item in items) and len(terms) != 1:
        return words("item.nothing")
    (sign, first), *rest = terms
    opening = first if sign == "+" or first.startswith("0") else f"−{first}"
    if not rest:
        return opening
    return f"{opening} {' '.join(chain(*rest))} = {words.say(total(items))}"


def _terms(items: Score, words: Words, corners: Sequence[int]) -> Iterator[tuple[str, str]]:
    """Each term's sign and text. A laid tile comes before the draws that led to it."""
    laid = any(item.name is Reason.TILE for item in items)
    tile_first = sorted(items, key=lambda item: laid and item.name is Reason.DRAW)
    for name, group in groupby(tile_first, key=lambda item: item.name):
        alike = tuple(group)
        points = total(alike)
        if name is Reason.TILE and corners and sum(corners) == points:
            yield from (("+", str(corner)) for corner in corners)
        else:
            sign = "−" if points < 0 or name in _COSTS else "+"
            yield sign, f"{abs(points)} ({words(f'item.{name}', count=len(alike))})"


def verdict_sum(verdict: Verdict, words: Words) -> str:
    return worked_sum(verdict.items, words, verdict.placement.corners)


def why(verdict: Verdict, words: Words) -> str:
    opening = verdict.items[-1].name is Reason.OPENING
    return words("why.opening" if opening else f"why.{verdict.figure}")


def headline(badge: str, text: str) -> Html:
    return tag("p.headline", tag("span.badge", badge, aria_hidden="true"), tag("strong", text))


def verdict_lines(verdict: Verdict, words: Words, turn: Score = ()) -> list[Content]:
    """The sum or the refusal, and why. `turn` is the whole turn's score, if it had draws."""
    if not verdict.legal:
        return [headline("✕", words("board.refused")), tag("p", words.say(verdict.reason))]
    items = turn or verdict.items
    return [
        headline("✓", worked_sum(items, words, verdict.placement.corners)),
        tag("p", why(verdict, words)),
        legend(verdict, words),
    ]


def verdict_message(verdict: Verdict, words: Words, *more: Content) -> Html:
    return message(verdict_lines(verdict, words), *more, tone="good" if verdict.legal else "bad")


def by_turn(ledger: Iterable[Entry]) -> list[Entry]:
    """The ledger with each turn's draws joined to what followed them."""
    turns: list[Entry] = []
    drawn: tuple[Item, ...] = ()
    for seat, items in ledger:
        if drawn:
            turns.pop()
        turns.append(Entry(seat, drawn + items))
        drawn = drawn + items if items[0].name is Reason.DRAW else ()
    return turns


def rules_name(rules: Rules, words: Words) -> str:
    name = words(f"rule_set.{rules.name}")
    return words("rule_set.with_house_rules", name=name) if rules.house_rules else name
