"""A scored game as CSV."""

import csv
from io import StringIO

from triominos.engine.pad.game import Pad
from triominos.views.text.ledger import line_in_words
from triominos.views.text.sums import worked_sum
from triominos.words import Words

COLUMNS = ("round", "player", "sum", "points", "total")


def _inert(text: str) -> str:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{text}" if text.startswith(tuple("=+-@＝＋－＠")) else text


def as_csv(pad: Pad, words: Words, decimal_mark: str) -> str:
    text = StringIO()
    # The mark tells Excel that this is UTF-8.
    text.write("\ufeff")
    # Where the device writes 1,5 for one and a half, its spreadsheet expects semicolons.
    separator = ";" if decimal_mark == "," else ","
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(words(f"csv.{column}") for column in COLUMNS)
    totals = [0] * len(pad.names)
    for index, scored in enumerate(pad.counted):
        numbers, end = range(len(pad.rounds[index].every_line)), len(scored.lines)
        sums = [line_in_words(pad, index, number, words) for number in numbers]
        sums[end:end] = [worked_sum(entry.items, words) for entry in scored.ending]
        for entry, sum_ in zip(scored.entries, sums, strict=True):
            totals[entry.seat] += entry.points
            name = _inert(pad.names[entry.seat])
            writer.writerow([index + 1, name, _inert(sum_), entry.points, totals[entry.seat]])
    return text.getvalue()
