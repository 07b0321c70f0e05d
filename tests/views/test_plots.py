import re
import subprocess
import sys
from io import BytesIO
from random import Random

import pytest
from matplotlib.colors import to_hex
from matplotlib.figure import Figure

from triominos import Board, Game, NotationError, Round, SettingsError
from triominos.engine.figures import Figure as Closes
from triominos.engine.scoring import Reason
from triominos.matches import most_points
from triominos.studies import usual_round
from triominos.teaching.players import play_out
from triominos.views.board import drawing, examples
from triominos.views.charts import book_charts
from triominos.words import Words


@pytest.fixture
def ax():
    return Figure().subplots()


def drawn(ax, name):
    return [patch for patch in ax.patches if patch.get_gid() == name]


def test_a_board_is_plotted_with_each_number_where_the_svg_has_it(ax):
    board = Board.parse("0,0:2-3-5 0,1:3-2-3")
    assert board.plot(ax) is ax
    for cell, corners in board:
        for corner, number in enumerate(corners):
            spot = drawing.numeral_spot(cell, corner)
            assert any(
                each.get_path().get_extents().contains(*spot) for each in drawn(ax, f"{number}")
            )
    assert len(drawn(ax, "face")) == 2
    assert ax.yaxis_inverted()


@pytest.mark.parametrize(
    ("example", "marks"),
    [
        ("plain", {}),
        ("slanted_bridge", {"shared": 1, "free": 2, "touch": 1}),
        ("double_hexagon", {"rim": 2}),
        ("corner_only", {"clash": 1}),
    ],
)
def test_a_move_is_marked(ax, example, marks):
    board, move = examples.position(example)
    board.plot(ax, move=move)
    counts = {name: len(drawn(ax, name)) for name in ("shared", "free", "touch", "rim", "clash")}
    assert {name: count for name, count in counts.items() if count} == marks
    assert len(drawn(ax, "face")) == len(board) + 1
    colours = [to_hex(face.get_facecolor()) for face in drawn(ax, "face")]
    assert colours[-1] not in colours[:-1]
    ax.figure.savefig(BytesIO(), format="png", dpi=20)


def test_an_empty_board_and_an_unreadable_move(ax):
    assert not Board().plot(ax).patches
    with pytest.raises(NotationError):
        Board().plot(ax, move="here")


def test_a_round_plots_each_players_running_score(ax):
    play = play_out(Round.deal(6, seed=1), [most_points] * 6, Random(1))
    lines = play.plot(ax, language="nl").lines
    assert [(line.get_ydata()[0], line.get_ydata()[-1]) for line in lines] == [
        (0, score) for score in play.scores
    ]
    assert ax.get_ylabel() == "Punten"


def test_a_game_plots_its_totals_under_any_names(ax):
    game, random, names = Game(2, seed=10), Random(10), ["_Zoë", "$^$"]
    while not game.over:
        play_out(game.next_round(), [most_points] * 2, random)
    assert [line.get_ydata()[-1] for line in game.plot(ax, names=names).lines] == game.totals
    assert [text.get_text() for text in ax.get_legend().get_texts()] == names
    ax.figure.savefig(BytesIO(), format="svg")
    with pytest.raises(SettingsError, match="2 names"):
        Game().plot(ax, names=["Ann"])


@pytest.mark.slow
def test_matplotlib_is_imported_only_to_plot():
    code = """
import sys, triominos, triominos.widgets
print("matplotlib" in sys.modules, type(triominos.Game().plot()).__name__)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False Axes\n"


def test_the_chart_of_values_counts_every_tile():
    said = re.search('aria-label="(.*?)"', book_charts.tile_values(Words()))[1]
    counts = {int(value): int(count) for value, count in re.findall(r"(\d+): (\d+)", said)}
    assert (sum(counts.values()), counts[0], counts[15], counts[7]) == (56, 1, 1, 6)


@pytest.mark.slow
def test_the_charts_of_a_usual_round_leave_nothing_out():
    scores = [score for play in usual_round.usual_rounds() for score in play.scores]
    charted = sum(map(usual_round.points_for, book_charts.SOURCES.values()))
    assert charted == pytest.approx(sum(scores) / len(scores))
    assert sum(usual_round.how_often([Closes.BRIDGE], 3)) == pytest.approx(1)
    assert usual_round.how_often([Reason.TILE], 3) == [0, 0, 0, 1]
