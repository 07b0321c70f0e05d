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
    for index, sheet in enumerate(pad.counted):
        sums = [line_in_words(pad, index, number, words) for number in range(len(sheet.lines))]
        sums += [worked_sum(entry.items, words) for entry in sheet.ending]
        for entry, sum_ in zip((*sheet.lines, *sheet.ending), sums, strict=True):
            totals[entry.seat] += entry.points
            name = _inert(pad.names[entry.seat])
            writer.writerow([index + 1, name, _inert(sum_), entry.points, totals[entry.seat]])
    return text.getvalue()
