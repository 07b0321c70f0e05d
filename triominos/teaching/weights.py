"""What the strongest player cares about, and how much. `triominos fit` tries to improve these."""

from typing import NamedTuple


class Weights(NamedTuple):
    # Shares of the points at stake.
    tile_now: float = 0.25  # divided by the next player's tiles: a kept tile may score later
    own_figure: float = 0.95
    figure_in_two: float = 0.37

    # Shares of a bonus for each unseen tile, divided by how many are unseen.
    left_open: float = 4.6  # it closes a figure that the placement opens
    left_to_next: float = 0.25  # more, for each tile that the next player holds
    after_their_tile: float = 0.26  # it closes one after another unseen tile
    after_own_tile: float = 1.3  # it closes one after a tile of the rack, which spoils that move
    gift: float = 0.27  # gained, for each of the next player's tiles: it sets one up for the rack

    # The rest are points under `goliath`. These are lost if every unseen tile fits the table.
    open_table: float = 55
    next_nearly_out: float = 150  # more, divided by the next player's tiles
    newly_open: float = 75  # the same again for tiles that did not fit before, and stay on a rack
    self_nearly_out: float = 37  # less, divided by the tiles kept
    pool_empty: float = 49  # less, as there is nothing left to make them draw
    well_ahead: float = 20  # less with a long lead, and more when as far behind

    # Lost if every unseen tile comes to fit one tile later.
    opened_by_them: float = 15
    opened_by_self: float = 30

    # For each tile kept, divided by how many are kept: the last few decide the race.
    waiting: float = 22  # it fits nowhere
    stranded: float = 13  # nor would it after another tile of the rack
    room_for_stranded: float = 6.5  # times the root of how many unseen tiles make room for it
    contested: float = 90  # times the chance that the next tile takes its place
    cut_off: float = 14  # for each chain of partners of which none fits
    room_made: float = 65  # times the chance that the next tile makes room for a waiting one

    # For the tiles kept, however many.
    few_ways_in: float = 7.5  # for a cut-off chain, divided by one more than its unseen partners
    partners: float = 2  # for each two that can share a side
    double: float = 1.7
    triple: float = 4


FITTED = Weights()
