"""An activity that can be shown to a room, a step at a time. docs/teaching.md has the contract."""

from triominos.activities.core.actions import Action
from triominos.views.markup import Html, tag


def slide_mark(step: int, steps: int, *, concealed: bool) -> Html:
    """Tells the presenter that it may send `slide` with any step and, if `concealed`, `reveal`."""
    return tag("span", hidden=True, data_steps=steps, data_step=step, data_concealed=concealed)


def slide_actions(steps: int) -> list[Action]:
    return [Action("slide", str(step)) for step in range(steps)]
