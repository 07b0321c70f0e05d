"""Every view that a reader can reach through an activity's prepared answers."""

import re

from triominos.activities.core.base import Action
from triominos.site.prepare import offered, prepare


def unprepared(activity):
    """The taps, on any view that can be reached, that would have to wait for the runtime."""
    prepared = prepare(activity.spec())
    views = [(0, activity.reply()["html"])] + [
        (state, "".join(prepared["pieces"][piece] for piece in view))
        for state, view, _ in prepared["replies"]
    ]
    assert len(views) > 1
    return [
        action
        for state, html in views
        for action in offered(html) + rotations(html)
        if " ".join(action) not in prepared["answers"][state]
    ]


def rotations(html):
    return [Action("lay", lay) for lay in re.findall(r'data-tried="([^"]*)"', html)]
