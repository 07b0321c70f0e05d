"""What exercises are about."""

from triominos.engine.rules import GOLIATH
from triominos.teaching.exercises.kinds import Exercise, StillOpen, ThinkAhead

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
# A mixed set is made of these, and must stay so for its link's sake.
BASIC_SUBJECTS = tuple(dict.fromkeys(subject for subject, _ in TOPICS.values()))
SUBJECTS = (*BASIC_SUBJECTS, AHEAD)
LESSONS = (*dict.fromkeys(lesson for _, lesson in TOPICS.values()), AHEAD_LESSON)


def subject_and_lesson(exercise: Exercise) -> tuple[str, str]:
    """The other lessons teach the Goliath rules only."""
    if isinstance(exercise, ThinkAhead | StillOpen):
        return AHEAD, AHEAD_LESSON
    return TOPICS[exercise.topic] if exercise.rules == GOLIATH else ("variants", "variants")
