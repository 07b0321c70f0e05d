"""Makes tiles and boards draw themselves in a notebook, which the engine knows nothing of."""

from triominos.engine.board import Board
from triominos.engine.tiles import Tile
from triominos.views.drawing import tile_picture
from triominos.views.scene import Scene, picture


def register_pictures() -> None:
    Tile._repr_svg_ = tile_picture  # type: ignore[attr-defined]
    Board._repr_svg_ = lambda board: picture(Scene(board))  # type: ignore[attr-defined]
