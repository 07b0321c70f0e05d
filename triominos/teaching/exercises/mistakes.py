"""The ways of going wrong that can be told from an answer. Each has a `mistake.*` message."""

from enum import StrEnum, auto
from typing import NamedTuple


class Mistake(StrEnum):
    # Whether a tile fits
    MISFIT = auto()
    DOES_FIT = auto()
    CORNER_AGREES = auto()
    CORNER_FREE = auto()
    SHARES_SIDE = auto()
    FIRST_TILE = auto()
    REAL_TILE = auto()
    MIRRORED = auto()
    ALREADY_DOWN = auto()
    CAN_BE_FILLED = auto()
    # What it closes
    MISSED_FIGURE = auto()
    SWAPPED = auto()
    FLUSH = auto()
    NO_TOUCH = auto()
    ONE_SIDE = auto()
    TWO_SIDES_PAYS = auto()
    FIVE_OF_SIX = auto()
    NO_HEXAGON = auto()
    MISCOUNTED_HEXAGONS = auto()
    # What a turn scores
    BONUS_ONLY = auto()
    TILE_ONLY = auto()
    OPENING_FORGOTTEN = auto()
    NUMBERS_ADDED = auto()
    STACKED = auto()
    DRAWS_FORGOTTEN = auto()
    PASS_ONLY = auto()
    PASS_FORGOTTEN = auto()
    PASS_CHARGED = auto()
    EMPTY_POOL_FORGOTTEN = auto()
    MINUS_FORGOTTEN = auto()
    MISSED_BONUS = auto()
    LOWER_TILE = auto()
    MISSED_SLIP = auto()
    LINE_IS_RIGHT = auto()
    # The end of a round
    GOING_OUT_FORGOTTEN = auto()
    RACKS_FORGOTTEN = auto()
    RACKS_COUNTED = auto()
    LOSERS_SUBTRACT = auto()
    BONUS_WHEN_BLOCKED = auto()
    OWN_RACK_FORGOTTEN = auto()
    # Who wins
    NOT_OVER = auto()
    IS_OVER = auto()
    ROUND_WINNER = auto()
    TIED = auto()
    NOT_TIED = auto()
    STOPPED_EARLY = auto()
    END_FORGOTTEN = auto()
    OUT_WINS = auto()
    BEHIND = auto()
    # Thinking ahead
    NOTHING_SET_UP = auto()
    GIVES_AWAY = auto()
    IS_DOWN = auto()
    NOT_DOWN = auto()
    TILE_EXISTS = auto()
    NO_SUCH_TILE = auto()
    # Adding up
    ONE_OFF = auto()
    CORNER_LEFT_OUT = auto()
    SCORE_LEFT_OUT = auto()
    SHOWN_ADDED = auto()
    # When nothing else explains it
    OTHER_RULES = auto()


class Diagnosis(NamedTuple):
    mistake: Mistake
    rule_set: str = ""  # for OTHER_RULES


# These are about a bonus, so their lesson is that of the figure which earns it.
ABOUT_THE_BONUS = (
    Mistake.MISSED_FIGURE,
    Mistake.SWAPPED,
    Mistake.BONUS_ONLY,
    Mistake.TILE_ONLY,
    Mistake.MISSED_BONUS,
)
_MISTAKES_BY_LESSON = {
    "tiles": "lower_tile",
    "matching": "misfit does_fit corner_agrees corner_free shares_side first_tile real_tile "
    "mirrored already_down can_be_filled",
    "turn": "draws_forgotten pass_only pass_forgotten pass_charged",
    "bridge": "flush no_touch one_side",
    "hexagon": "five_of_six no_hexagon miscounted_hexagons stacked",
    "tips": "nothing_set_up gives_away is_down not_down tile_exists no_such_tile",
    "variants": "two_sides_pays opening_forgotten numbers_added empty_pool_forgotten "
    "racks_counted round_winner other_rules",
}
# Any other mistake is explained by the lesson that the exercise is about.
LESSON_FOR = {
    Mistake(name): lesson for lesson, names in _MISTAKES_BY_LESSON.items() for name in names.split()
}
