"""The book's matplotlib charts. They are drawn at build time, never in the browser."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from io import StringIO

import matplotlib
from matplotlib.axes import Axes
from matplotlib.container import BarContainer
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from triominos.engine import figures
from triominos.engine.game import Game
from triominos.engine.scoring import Reason
from triominos.engine.tiles import TILES
from triominos.studies import usual_round
from triominos.views.charts.plots import AMBER, GREY, INK, TEAL, plot_scores, running_scores
from triominos.views.markup import Html, tag
from triominos.views.text.ledger import example_names
from triominos.words import Words, signed

SOURCES: dict[str, tuple[str, ...]] = {
    "tiles": (Reason.TILE,),
    "hexagons": figures.HEXAGONS,
    "bridges": (figures.Figure.BRIDGE,),
    "going_out": (Reason.GOING_OUT, Reason.OTHER_RACKS),
    "own_rack": (Reason.OWN_RACK,),
    "drawing": (Reason.DRAW, Reason.PASS, Reason.EMPTY_POOL),
}
MOST_FIGURES = 3

# Text stays text and the ids are fixed, so the same chart is the same SVG on every machine.
STYLE = matplotlib.RcParams(
    {
        "svg.fonttype": "none",
        "svg.hashsalt": "triominos",
        "font.size": 10.5,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.edgecolor": GREY,
        "text.color": INK,
    }
)


def canvas(height: float, left: float = 0.16, bottom: float = 0.5) -> tuple[Figure, Axes]:
    """Narrow enough to read on a phone. `bottom` is in inches, `left` a share of the width."""
    figure = Figure(figsize=(4.0, height))
    below = bottom / height
    return figure, figure.add_axes((left, below, 0.96 - left, 0.97 - below))


def as_html(figure: Figure, description: str) -> Html:
    text = StringIO()
    no_metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    figure.savefig(text, format="svg", metadata=no_metadata, transparent=True)
    svg = re.sub(r"<style.*?</style>", "", text.getvalue(), flags=re.DOTALL)
    frame = "max-width:30rem;margin:auto;padding:8px;border-radius:14px;background:#fffdf7"
    fluid = svg[svg.index("<svg") :].replace("<svg", '<svg style="width:100%;height:auto"', 1)
    return tag("div.chart", Html(fluid), role="img", aria_label=description, style=frame)


def in_words(title: str, bars: Iterable[tuple[object, object]]) -> str:
    """A bar chart, for those who cannot see it."""
    return f"{title}. {', '.join(f'{label}: {height}' for label, height in bars)}."


@matplotlib.rc_context(STYLE)
def tile_values(words: Words) -> Html:
    counts = dict(sorted(Counter(tile.value for tile in TILES).items()))
    figure, axes = canvas(2.0, left=0.12)
    axes.bar(list(counts), list(counts.values()), color=TEAL)
    axes.set(xlabel=words("chart.value"), ylabel=words("chart.tiles"), xticks=list(counts)[::3])
    axes.margins(x=0.01)
    return as_html(
        figure, in_words(f"{words('chart.value')}: {words('chart.tiles')}", counts.items())
    )


@matplotlib.rc_context(STYLE)
def points_sources(words: Words) -> Html:
    points = {
        words(f"chart.source.{source}"): round(usual_round.points_for(items))
        for source, items in SOURCES.items()
    }
    said = {label: signed(amount) for label, amount in points.items()}
    figure, axes = canvas(2.4, left=0.27, bottom=0.3)
    colours = [TEAL if amount > 0 else AMBER for amount in points.values()]
    bars = axes.barh(list(points), list(points.values()), color=colours)
    axes.bar_label(bars, list(said.values()), padding=3)
    axes.set(xticks=[])
    figure.supxlabel(words("chart.sources"), size="medium")
    axes.tick_params(length=0)
    axes.margins(x=0.2)
    axes.invert_yaxis()
    axes.spines[["left", "bottom"]].set_visible(False)
    return as_html(figure, in_words(words("chart.sources"), said.items()))


@matplotlib.rc_context(STYLE)
def figure_counts(words: Words) -> Html:
    labels = [*map(str, range(MOST_FIGURES)), f"{MOST_FIGURES}+"]
    figure, axes = canvas(2.4, left=0.18)
    said = [f"{words('chart.how_many')}: {words('chart.share')}."]
    for source, colour, aside in (("bridges", TEAL, -0.2), ("hexagons", AMBER, 0.2)):
        name = words(f"chart.source.{source}")
        shares = usual_round.how_often(SOURCES[source], MOST_FIGURES)
        axes.bar([n + aside for n in range(len(labels))], shares, 0.38, color=colour, label=name)
        said.append(in_words(name, zip(labels, (f"{s:.0%}" for s in shares), strict=True)))
    axes.set_xticks(range(len(labels)), labels)
    axes.set(xlabel=words("chart.how_many"), ylabel=words("chart.share"))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0, symbol=words.mark("%")))
    axes.legend(frameon=False)
    return as_html(figure, " ".join(said))


@matplotlib.rc_context(STYLE)
def race(game: Game, words: Words) -> Html:
    """The totals turn by turn, who was first at the target, and who won."""
    target, lines = game.standings.target, running_scores(game.rounds, len(game.totals))
    names = example_names(len(lines), words)
    figure, axes = canvas(3.6)
    notes = {}
    if target:
        axes.axhline(target, color=GREY, linewidth=1, linestyle=":")
        moments = enumerate(zip(*lines, strict=True))
        if reached := next(((n, totals) for n, totals in moments if max(totals) >= target), None):
            turn, totals = reached
            first = names[totals.index(max(totals))]
            notes[words("chart.first_there", name=first, target=target)] = (turn, max(totals))
    for seat in game.winners:
        notes[words("chart.wins", name=names[seat])] = (len(lines[seat]) - 1, lines[seat][-1])
    plot_scores(lines, axes, names, words)
    for note, spot in notes.items():
        axes.plot(*spot, "o", color=INK)
        axes.annotate(note, spot, xytext=(-14, 16), textcoords="offset points", ha="right")
    axes.margins(x=0.03, y=0.1)
    ends = in_words(words("chart.points"), zip(names, game.totals, strict=True))
    return as_html(figure, " ".join([*(f"{note}." for note in notes), ends]))


@matplotlib.rc_context(STYLE)
def own_chart(axes: Axes, words: Words) -> Html:
    """A chart that a cell has made, in the book's frame and described by its bars."""
    figure = axes.figure
    assert isinstance(figure, Figure)
    if manager := figure.canvas.manager:
        from matplotlib import pyplot

        pyplot.close(manager.num)  # or Jupyter would show it a second time
    axes.spines[["top", "right"]].set_visible(False)
    figure.set_layout_engine("constrained")
    bars = (bar for group in axes.containers if isinstance(group, BarContainer) for bar in group)
    heights = [(n, f"{bar.get_height():g}") for n, bar in enumerate(bars, 1)]
    title = axes.get_title() or words("chart.plotted")
    return as_html(figure, in_words(title, heights) if heights else title)


CHARTS: dict[str, Callable[..., Html]] = {
    "tile_values": tile_values,
    "points_sources": points_sources,
    "figure_counts": figure_counts,
    "race": race,
    "own": own_chart,
}
