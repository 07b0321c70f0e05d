"""A board as SVG, with the places that can be tapped and the marks of a verdict."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from triominos.engine.board import Board
from triominos.engine.grid import ORIGIN, Cell, touching
from triominos.engine.tiles import Placement
from triominos.engine.verdict import Verdict
from triominos.views.board import describe, drawing, marks
from triominos.views.controls import local_button
from triominos.views.markup import Content, Html, tag
from triominos.words import Words

# Wider or taller than this, tiles on a phone get small enough to want zooming.
ROOMY = 6.5 * drawing.SIDE
SMALLEST = (330, 260)
CLOSE_UP = (270, 230)


@dataclass(frozen=True)
class Scene:
    board: Board
    slots: Sequence[Cell] = ()  # can be tapped
    targets: Sequence[Cell] = ()  # pointed out to the reader
    verdict: Verdict | None = None  # a tile just laid or refused; `board` is without it
    asked: Placement | None = None  # a tile in question, with its verdict withheld
    tap: str | None = None  # the action for a tapped slot, if not laying the tile in hand
    frame: Sequence[Cell] = ()  # kept in view although empty
    underlay: Content = None
    overlay: Content = None
    trial: bool = False  # the verdict's tile does not stay, so its place is still on offer
    moving: bool = False  # the verdict is this very reply's news, so its tile is seen to arrive
    round_about: Cell | None = None  # a close-up: tiles that do not touch this cell are faint

    @property
    def newcomer(self) -> Placement | None:
        return self.verdict.placement if self.verdict else self.asked

    @cached_property
    def board_after(self) -> Board:
        if self.verdict and self.verdict.legal and not self.trial:
            return self.board.place(self.verdict.placement)
        return self.board

    @cached_property
    def in_close_up(self) -> set[Cell]:
        cell = self.round_about
        return {cell, *touching(cell).intersection(self.board.cells)} if cell else set()

    @property
    def box(self) -> drawing.Box:
        if self.in_close_up:
            return drawing.bounds(self.in_close_up)
        newcomer = [self.newcomer.cell] if self.newcomer else []
        cells = [*self.board.cells, *self.slots, *self.targets, *self.frame, *newcomer]
        return drawing.bounds(cells or [ORIGIN], margin=14)


def _tiles(scene: Scene, words: Words) -> Iterator[Html]:
    board, verdict = scene.board, scene.verdict
    looks = marks.lit_cells(board, verdict) if verdict and verdict.legal else {}
    for placement in sorted(board):
        if scene.in_close_up and placement.cell not in scene.in_close_up:
            # The frame may cut through this tile, so it has no numbers to cut.
            yield drawing.blank_tile(placement.cell, "distant")
            continue
        label = describe.tile_label(placement, words.language)
        yield drawing.laid_tile(placement, looks.get(placement.cell, ""), label)
    if newcomer := scene.newcomer:
        role = "asked" if not verdict else "fresh" if verdict.legal else "refused"
        label = words(
            f"describe.{role}",
            tile=describe.tile_label(newcomer, words.language),
            surroundings=describe.surroundings(board, newcomer.cell, words),
        )
        yield drawing.laid_tile(newcomer, f"{role}.{looks.get(newcomer.cell, '')}", label)
    if verdict and verdict.legal and scene.moving:
        yield from marks.pairs(board, verdict.placement.cell)
    if verdict:
        yield tag("g.marks", marks.marks(board, verdict))


def _gaps(scene: Scene, words: Words) -> Iterator[Html]:
    now = scene.board_after
    taken = {placement.cell: placement for placement in now}
    for cell in sorted({*scene.slots, *(c for c in scene.targets if c not in taken)}):
        marked = cell in scene.targets
        if cell in taken:
            label = describe.tile_label(taken[cell], words.language)
        else:
            label = describe.gap_label(now, cell, words, marked=marked)
        yield gap(cell, label, marked, cell in scene.slots, scene.tap)


@lru_cache(maxsize=2048)
def gap(cell: Cell, label: str, marked: bool, tappable: bool, tap: str | None) -> Html:
    """The whole cell takes the tap, though a smaller triangle is drawn."""
    return drawing.at(
        drawing.middle(cell),
        tag("path", d=drawing.outline(cell.points_up, 1), fill="transparent") if tappable else None,
        tag("path.gap", d=drawing.outline(cell.points_up, drawing.GAP_SCALE)),
        tag("text", "?", y=9.5) if marked else None,
        look=f"{'slot' if tappable else ''}.{'target' if marked else ''}",
        role="button" if tappable else "img",
        aria_label=label,
        tabindex=-1 if tappable else None,
        data_cell=cell if tappable else None,
        data_do=tap if tappable else None,
        data_value=cell if tappable and tap else None,
    )


def layers(scene: Scene, words: Words) -> list[Content]:
    return [scene.underlay, _gaps(scene, words), _tiles(scene, words), scene.overlay]


def scene_svg(scene: Scene, words: Words | None = None) -> str:
    """An SVG file."""
    return drawing.standalone(scene.box, layers(scene, words or Words()))


def _svg(box: drawing.Box, contents: Content, label: str, **attributes: object) -> Html:
    view_box = drawing.view_box(box)
    return tag("svg.svg", contents, viewBox=view_box, **attributes, role="group", aria_label=label)


def _label(scene: Scene, words: Words) -> str:
    return words("describe.table", count=len(scene.board_after))


def _at_least(box: drawing.Box, size: tuple[int, int]) -> drawing.Box:
    left, top, width, height = box
    wider, taller = max(size[0] - width, 0), max(size[1] - height, 0)
    return left - wider // 2, top - taller // 2, width + wider, height + taller


def figure(scene: Scene, words: Words) -> Html:
    """A board to look at, as large as its tiles need."""
    box = scene.box
    svg = _svg(box, layers(scene, words), _label(scene, words), width=round(box[2] * 0.85))
    return tag("div.figure", svg)


def close_up(scene: Scene, cell: Cell, words: Words) -> Html:
    """Only what lies round one cell, at a fixed scale, so that several can be compared."""
    scene = replace(scene, round_about=cell)
    return _svg(_at_least(scene.box, CLOSE_UP), layers(scene, words), _label(scene, words))


def shape_top(box: drawing.Box, contents: Content, label: str, *, moving: bool) -> Html:
    """Like `table_top`, for a drawing that is not a `Scene`."""
    return tag("div.table.moving" if moving else "div.table", _svg(box, contents, label))


def table_top(scene: Scene, words: Words, focus: Cell | None = None) -> Html:
    """A board to play on: of a steady size, with a camera that follows the action."""
    box = _at_least(scene.box, SMALLEST)
    focus = focus or (scene.newcomer.cell if scene.newcomer else next(iter(scene.targets), None))
    svg = _svg(
        box,
        layers(scene, words),
        _label(scene, words),
        data_whole=drawing.view_box(box),
        data_focus_at=drawing.pair(drawing.middle(focus)) if focus else None,
    )
    zoom = tag(
        "div.zoom",
        local_button("−", "zoom-out", aria_label=words("board.zoom_out")),
        local_button("+", "zoom-in", aria_label=words("board.zoom_in")),
        local_button(words("board.whole"), "zoom-fit"),
    )
    large = max(box[2:]) > ROOMY
    look = f"{'large' if large else ''}.{'moving' if scene.moving else ''}"
    return tag(f"div.table.{look}", svg, zoom if large else None)
