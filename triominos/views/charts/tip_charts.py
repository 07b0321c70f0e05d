"""Charts of the stored experiments, made to be read without knowing any statistics."""

from collections.abc import Callable, Mapping
from textwrap import fill

import matplotlib
from matplotlib.ticker import PercentFormatter

from triominos.studies.estimates import Estimate
from triominos.studies.results import load
from triominos.views.charts.book_charts import STYLE, as_html, canvas, in_words
from triominos.views.charts.plots import AMBER, GREY, TEAL
from triominos.views.controls import fold, html_table
from triominos.views.markup import Html, tag
from triominos.views.text.measured import decimal, mean_and_range
from triominos.words import Words

LABEL_LETTERS = 42
POINTS_SHOWN = 13


def _outcome(estimate: Estimate, level: float) -> str:
    return "better" if estimate.low > level else "worse" if estimate.high < level else "unclear"


def _verdicts(
    rows: Mapping[str, Estimate], level: float, reach: float, spec: str, unit: str, words: Words
) -> Html:
    """What came out, in a table. How sure that is lies folded away under it."""
    table = []
    for label, estimate in rows.items():
        outcome = _outcome(estimate, level)
        mean, _likely = mean_and_range(estimate, words, spec)
        amount = None if outcome == "unclear" else tag("p.small", words(f"tips.{unit}", mean=mean))
        table.append((label, [tag(f"strong.{outcome}", words(f"tips.{outcome}")), amount]))
    chart = _bars(rows, level, reach, spec, words(f"tips.axis.{unit}"), words)
    return tag(
        "div.stack",
        html_table([words("tips.tried"), words("tips.result")], table, "numbers.verdicts"),
        fold(words("tips.how_sure"), tag("p.small", words("tips.about_bars")), chart),
    )


def _bars(
    rows: Mapping[str, Estimate], level: float, reach: float, spec: str, axis: str, words: Words
) -> Html:
    """A dot with its interval for each row. One that touches `level` is no clear difference."""
    figure, axes = canvas(0.6 + 1.15 * len(rows), left=0.04)
    said = []
    for row, (label, estimate) in enumerate(rows.items()):
        outcome = _outcome(estimate, level)
        colour = {"better": TEAL, "worse": AMBER, "unclear": GREY}[outcome]
        mean, likely = mean_and_range(estimate, words, spec)
        verdict = words.labelled(words(f"tips.{outcome}"), f"{mean} ({likely})")
        said.append(f"{label}. {verdict}.")
        axes.text(level - reach, row - 0.32, fill(label, LABEL_LETTERS), va="bottom", size=11)
        axes.text(
            level - reach, row - 0.26, verdict, va="top", size=11, color=colour, weight="bold"
        )
        axes.plot([level, level], [row - 0.04, row + 0.28], color=GREY, linewidth=1.2)
        axes.plot([level - reach, level + reach], [row + 0.12] * 2, color=GREY, linewidth=0.4)
        axes.plot(
            [estimate.low, estimate.high],
            [row + 0.12] * 2,
            color=colour,
            linewidth=8,
            solid_capstyle="butt",
            alpha=0.45,
        )
        axes.plot(estimate.mean, row + 0.12, "o", color=colour)
    axes.set(
        xlim=(level - reach, level + reach), ylim=(len(rows) - 0.65, -0.7), yticks=[], xlabel=axis
    )
    if spec.endswith("%"):
        axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0, symbol=words.mark("%")))
    axes.spines["left"].set_visible(False)
    return as_html(figure, " ".join(said))


@matplotlib.rc_context(STYLE)
def habits(tip: int, words: Words) -> Html:
    found = {words(f"tips.habit.{key}"): h.gain for key, h in load().habits.items() if h.tip == tip}
    return _verdicts(found, 0, POINTS_SHOWN, "+.1f", "lead", words)


@matplotlib.rc_context(STYLE)
def matches(words: Words) -> Html:
    found = {words(f"tips.match.{key}"): match.wins[0] for key, match in load().matches.items()}
    return _verdicts(found, 0.5, 0.25, ".0%", "won", words)


@matplotlib.rc_context(STYLE)
def game_lengths(words: Words) -> Html:
    lengths = load().game_lengths
    played = sum(lengths.values())
    shares = {str(n): decimal(games / played, words, ".0%") for n, games in lengths.items()}
    figure, axes = canvas(2.4, left=0.04)
    axes.bar_label(
        axes.bar(list(shares), list(lengths.values()), color=TEAL), list(shares.values())
    )
    axes.set(xlabel=words("tips.rounds_needed"), yticks=[])
    axes.margins(y=0.12)
    axes.spines["left"].set_visible(False)
    return as_html(figure, in_words(words("tips.rounds_needed"), shares.items()))


CHARTS: dict[str, Callable[..., Html]] = {
    "habits": habits,
    "matches": matches,
    "game_lengths": game_lengths,
}
