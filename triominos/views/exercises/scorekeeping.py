"""A watched round: each turn as it happens, and the learner's sheet beside the true one."""

from collections.abc import Sequence

from triominos.engine.scoring import Reason
from triominos.teaching.exercises.kinds.endings import EndPoints
from triominos.teaching.exercises.kinds.lays import Points
from triominos.teaching.exercises.kinds.turns import Pass
from triominos.teaching.scorekeeping import SEATS, WatchedRound
from triominos.views.board.scene import Scene, table_top
from triominos.views.controls import html_table, message
from triominos.views.markup import Content, Html, tag
from triominos.views.text.endings import racks_and_sums
from triominos.views.text.ledger import example_names
from triominos.views.text.sums import worked_sum
from triominos.words import Words


def what_happens(watched: WatchedRound, position: int, words: Words) -> str:
    """What anyone at the table would see, and nothing about a figure or a price."""
    names, (seat, exercise) = example_names(len(SEATS), words), watched.lines[position]
    name = names[seat]
    match exercise:
        case Points(draws=0):
            return words("scorekeeper.lays", name=name)
        case Points(draws=draws):
            return words("scorekeeper.draws_and_lays", name=name, count=draws)
        case Pass(draws=0):
            return words("scorekeeper.passes", name=name)
        case Pass(draws=draws) if exercise.items[-1].name is Reason.PASS:
            return words("scorekeeper.draws_and_passes", name=name, count=draws)
        case Pass(draws=draws):
            return words("scorekeeper.empties_pool", name=name, count=draws)
    out = watched.play.first_out
    ended = words("question.blocked") if out is None else words("question.out", name=names[out])
    return f"{ended} {words('question.ending', name=name)}"


def table(watched: WatchedRound, position: int, words: Words, *, judged: bool) -> Html:
    exercise = watched.lines[position].exercise
    if isinstance(exercise, EndPoints):
        return racks_and_sums(exercise.racks, example_names(len(SEATS), words), None, words)
    if isinstance(exercise, Points):
        verdict = exercise.verdict if judged else None
        return table_top(Scene(exercise.board, verdict=verdict, asked=exercise.place), words)
    later = (line.exercise for line in watched.lines[position:])
    board = next((lay.board for lay in later if isinstance(lay, Points)), watched.play.board)
    return table_top(Scene(board), words)


def to_add(watched: WatchedRound, kept: Sequence[str], words: Words) -> Html:
    """The front end fills in what was sent with the forms that `kept` names."""
    label = words("scorekeeper.yours")
    boxes = [
        tag("input", name=n, readonly=True, tabindex=-1, aria_label=label, data_kept=about)
        for n, about in enumerate(kept)
    ]
    return _sheets(watched, boxes, ["?"] * len(SEATS), words)


def added_up(watched: WatchedRound, sheet: Sequence[int | None], words: Words) -> Content:
    """A line that was not written counts as right."""
    pairs = list(zip(sheet, watched.true_sheet, strict=True))
    slips = [written not in (None, true) for written, true in pairs]
    totals = watched.totals([true if written is None else written for written, true in pairs])
    cells: list[Content] = [
        "–" if n is None else tag("strong.slip", f"✕ {words.say(n)}") if slip else words.say(n)
        for n, slip in zip(sheet, slips, strict=True)
    ]
    title = words("scorekeeper.slips", count=sum(slips)) if any(slips) else None
    said = message(
        tag("p.title", title or words("scorekeeper.no_slips")),
        tag("p", _consequence(totals, watched.play.scores, words, slipped=any(slips))),
        tag("p.small", words("scorekeeper.missing")) if None in sheet else None,
        tone="note" if any(slips) else "good",
    )
    return said, _sheets(watched, cells, [words.say(total) for total in totals], words)


def _leader(totals: Sequence[int]) -> int | None:
    return None if min(totals) == max(totals) else totals.index(max(totals))


def _result(totals: Sequence[int], words: Words) -> str:
    if (seat := _leader(totals)) is None:
        return words("scorekeeper.tie", points=totals[0])
    name = words(f"example_name.{seat}")
    return words("scorekeeper.wins", name=name, most=max(totals), least=min(totals))


def _consequence(totals: list[int], true: list[int], words: Words, *, slipped: bool) -> str:
    if totals == true:
        key = "cancelled" if slipped else "agreed"
    else:
        key = "same_winner" if _leader(totals) == _leader(true) else "other_winner"
    return words(f"scorekeeper.{key}", yours=_result(totals, words), true=_result(true, words))


def _sheets(
    watched: WatchedRound, written: Sequence[Content], totals: Sequence[str], words: Words
) -> Html:
    names = example_names(len(SEATS), words)
    before = [
        (words("scorekeeper.before", name=name), words.say(points), words.say(points))
        for name, points in zip(names, watched.brought_forward, strict=True)
    ]
    lines = [
        (
            words.labelled(names[line.seat], worked_sum(line.exercise.items, words)),
            own,
            words.say(line.points),
        )
        for line, own in zip(watched.lines, written, strict=True)
    ]
    after = [
        (words("scorekeeper.total", name=name), own, words.say(true))
        for name, own, true in zip(names, totals, watched.play.scores, strict=True)
    ]
    head = [words("scorekeeper.what"), words("scorekeeper.yours"), words("scorekeeper.true")]
    return html_table(head, [*before, *lines, *after], "numbers.two-sheets")
