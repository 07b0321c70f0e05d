"""What exercises are about."""

from triominos.engine.figures import HEXAGONS, Figure
from triominos.engine.rules import Rules
from triominos.engine.scoring import Reason
from triominos.engine.turn import Turn

# For each rule that an exercise can be about: its subject, and the lesson that explains it.
TOPICS = {
    "matching": ("matching", "matching"),
    "tile": ("values", "tiles"),
    "drawing": ("values", "turn"),
    "empty_pool": ("values", "turn"),
    "bridge": ("bridge", "bridge"),
    "two_sides": ("bridge", "bridge"),
    "hexagon": ("hexagon", "hexagon"),
    "going_out": ("ending", "scoring"),
    "blocked": ("ending", "scoring"),
    "game": ("ending", "scoring"),
    "opening": ("variants", "variants"),
}
AHEAD, AHEAD_LESSON = "ahead", "tips"
ADDING = "adding"
# A mixed set is made of these, and must stay so for its link's sake.
BASIC_SUBJECTS = tuple(dict.fromkeys(subject for subject, _ in TOPICS.values()))
SUBJECTS = (*BASIC_SUBJECTS, AHEAD, ADDING)  # a class code counts on this order
LESSONS = (*dict.fromkeys(lesson for _, lesson in TOPICS.values()), AHEAD_LESSON)

FIGURE_TOPICS = {Figure.BRIDGE: "bridge", Figure.TWO_SIDES: "two_sides"}
FIGURE_TOPICS |= dict.fromkeys(HEXAGONS, "hexagon")


def topics_of(turn: Turn, rules: Rules) -> list[str]:
    """The rules that give a turn its score, the chief one first."""
    reasons = [item.name for item in turn.score(rules)]
    topics = [FIGURE_TOPICS[turn.figure]] if turn.figure in FIGURE_TOPICS else []
    if turn.opening:
        topics += ["opening"] if Reason.OPENING in reasons else ["tile", "opening"]
    if turn.draws:
        topics.append("drawing")
    if turn.is_pass and Reason.PASS not in reasons:
        topics.append("empty_pool")
    return topics or ["tile"]
