"""Makes tiles, boards, rounds and games draw themselves, which the engine knows nothing of."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from triominos.engine.board import Board
from triominos.engine.game import Game
from triominos.engine.round import Round
from triominos.engine.tiles import Placement, Tile
from triominos.views.board.drawing import tile_picture
from triominos.views.board.scene import Scene, scene_svg
from triominos.words import Words

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def _plot_position(
    self: Board, ax: "Axes | None" = None, *, move: Placement | str | None = None
) -> "Axes":
    """Draw the position with matplotlib, and a move with its figure or fault marked."""
    from triominos.views.charts import plots

    return plots.plot_board(self, ax, move)


def _plot_running_score(
    self: Round | Game,
    ax: "Axes | None" = None,
    *,
    names: Sequence[str] | None = None,
    language: str | None = None,
) -> "Axes":
    """Draw each player's running score with matplotlib."""
    from triominos.views.charts import plots

    rounds, totals = (
        ([self], self.scores) if isinstance(self, Round) else (self.rounds, self.totals)
    )
    return plots.plot_scores(plots.running_scores(rounds, len(totals)), ax, names, Words(language))


def _as_image(self: Tile | Board, **_options: object) -> dict[str, str]:
    """An untrusted notebook refuses an SVG output, but shows it as an image."""
    from triominos.views.still import image

    return {"text/html": image(self._repr_svg_(), label=repr(self))}  # type: ignore[union-attr]


def register_pictures() -> None:
    Tile._repr_mimebundle_ = Board._repr_mimebundle_ = _as_image  # type: ignore[attr-defined]
    Tile._repr_svg_ = tile_picture  # type: ignore[attr-defined]
    Board._repr_svg_ = lambda board: scene_svg(Scene(board))  # type: ignore[attr-defined]
    Board.plot = _plot_position  # type: ignore[method-assign]
    Round.plot = _plot_running_score  # type: ignore[method-assign]
    Game.plot = _plot_running_score  # type: ignore[method-assign]
