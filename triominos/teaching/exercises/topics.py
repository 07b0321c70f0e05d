"""What exercises are about."""

from triominos.engine.rules import GOLIATH
from triominos.teaching.exercises.kinds import Exercise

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
SUBJECTS = tuple(dict.fromkeys(subject for subject, _ in TOPICS.values()))
LESSONS = tuple(dict.fromkeys(lesson for _, lesson in TOPICS.values()))


def subject_and_lesson(exercise: Exercise) -> tuple[str, str]:
    """The other lessons teach the Goliath rules only."""
    return TOPICS[exercise.topic] if exercise.rules == GOLIATH else ("variants", "variants")
