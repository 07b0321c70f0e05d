"""The book's matplotlib charts. They are drawn at build time, never in the browser."""

import re
from io import StringIO

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from triominos.engine.game import Game
from triominos.views.ledger import example_names
from triominos.views.markup import Html, tag
from triominos.views.sums import by_turn
from triominos.words import Words

INK, TEAL, AMBER, GREY = "#22302e", "#17695b", "#a85f00", "#66726e"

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


@matplotlib.rc_context(STYLE)
def race(game: Game, words: Words) -> Html:
    """Two players' totals turn by turn, and who was first at the target."""
    target = game.rules.target or 0
    lines = [[0], [0]]
    for entry in (entry for play in game.rounds for entry in by_turn(play.ledger)):
        for seat, line in enumerate(lines):
            line.append(line[-1] + entry.points if seat == entry.seat else line[-1])
    turn, first = min(
        (turn, seat) for seat in (0, 1) for turn, total in enumerate(lines[seat]) if total >= target
    )
    names, winner = example_names(2, words), game.winners[0]

    figure, axes = canvas(3.6)
    axes.axhline(target, color=GREY, linewidth=1, linestyle=":")
    for line, name, colour, dashes in zip(lines, names, (TEAL, AMBER), ("-", "--"), strict=True):
        axes.plot(line, dashes, color=colour, linewidth=2, label=name)
    notes = {
        words("chart.first_there", name=names[first], target=target): (turn, lines[first][turn]),
        words("chart.wins", name=names[winner]): (len(lines[winner]) - 1, lines[winner][-1]),
    }
    for note, spot in notes.items():
        axes.plot(*spot, "o", color=INK)
        axes.annotate(note, spot, xytext=(-14, 16), textcoords="offset points", ha="right")
    axes.set(xlabel=words("chart.turn"), ylabel=words("chart.points"))
    axes.margins(x=0.03, y=0.1)
    axes.legend(frameon=False, loc="lower right")
    totals = words.listing(f"{name} {line[-1]}" for name, line in zip(names, lines, strict=True))
    facts = {"target": target, "first": names[first], "winner": names[winner], "totals": totals}
    return as_html(figure, words("chart.race", **facts))
