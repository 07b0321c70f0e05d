"""What `Board.plot`, `Round.plot` and `Game.plot` draw. Only Jupyter has the matplotlib for it."""

from collections.abc import Iterable, Sequence

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from triominos.engine.board import Board
from triominos.engine.errors import SettingsError
from triominos.engine.round import Round
from triominos.engine.tiles import Placement
from triominos.views.board.scene import Scene, scene_svg
from triominos.views.charts import svg_to_axes
from triominos.views.text.ledger import example_names
from triominos.views.text.sums import by_turn
from triominos.words import Words

INK, TEAL, AMBER, GREY = "#22302e", "#17695b", "#a85f00", "#66726e"
# A colour and a line for each seat, so that they differ in print too.
SEATS = (
    (TEAL, "-"),
    (AMBER, "--"),
    ("#1261b0", "-."),
    ("#6a45b8", ":"),
    ("#b3261e", "-"),
    (INK, "--"),
)


def _or_new(ax: Axes | None) -> Axes:
    if ax is not None:
        return ax
    from matplotlib import pyplot  # which chooses a backend, so not before it is needed

    return pyplot.subplots()[1]


def plot_board(board: Board, ax: Axes | None, move: Placement | str | None) -> Axes:
    scene = Scene(board, verdict=None if move is None else board.judge(move))
    ax = _or_new(ax)
    svg_to_axes.draw(scene_svg(scene), ax)
    return ax


def running_scores(rounds: Iterable[Round], players: int) -> list[list[int]]:
    """For each seat, its total at the start and after every turn or settlement."""
    lines = [[0] for _ in range(players)]
    for entry in (entry for play in rounds for entry in by_turn(play.ledger)):
        for seat, line in enumerate(lines):
            line.append(line[-1] + entry.points if seat == entry.seat else line[-1])
    return lines


def plot_scores(
    lines: list[list[int]], ax: Axes | None, names: Sequence[str] | None, words: Words
) -> Axes:
    names = example_names(len(lines), words) if names is None else names
    if isinstance(names, str) or len(names) != len(lines):
        raise SettingsError("plot_names", count=len(lines))
    ax = _or_new(ax)
    drawn = [
        ax.plot(line, dashes, color=colour, linewidth=2, label=name)[0]
        for line, name, (colour, dashes) in zip(lines, names, SEATS, strict=False)
    ]
    ax.set(xlabel=words("chart.turn"), ylabel=words("chart.points"))
    ax.xaxis.set_major_locator(MaxNLocator("auto", steps=[1, 2, 5, 10], integer=True))
    for text in ax.legend(drawn, names, frameon=False, loc="lower right").get_texts():
        text.set_parse_math(False)  # a name is text, even with dollar signs in it
    return ax
