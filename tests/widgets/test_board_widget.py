import pytest
from ipywidgets import VBox

from triominos import Board, IllegalAction, Rules
from triominos.widgets import BoardWidget


def test_it_is_an_ipywidget_that_python_can_follow_and_drive():
    widget = BoardWidget("0,0:4-4-1", ["445", "124"], Rules().changed(one_point_tiles=True))
    seen = []
    widget.observe(lambda change: seen.append((len(change.new), widget.points)), "board")
    assert VBox([widget]).children == (widget,)
    widget.place("0,1:4-4-5")
    widget.place("0,-1:1-2-4")
    widget.undo()
    assert str(widget.verdict.placement) == "0,1:4-4-5"
    widget.reset()
    widget.undo()
    assert seen == [(2, 1), (3, 2), (2, 1), (1, 0), (2, 1)]


@pytest.mark.parametrize("placement", ["0,1:4-5-4", "0,1:4-4-0"])
def test_a_wrong_move_from_python_raises(placement):
    widget = BoardWidget("0,0:4-4-1", "445")
    with pytest.raises(IllegalAction):
        widget.place(placement)
    assert widget.board == Board.parse("0,0:4-4-1")
