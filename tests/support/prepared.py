"""Every view that a reader can reach through an activity's prepared answers."""

import re

from tests.support.wanderer import Controls
from triominos.activities.core.actions import Action
from triominos.site.sphinx.prepare import prepare


def shown_actions(html):
    """Read from the HTML, as the browser does, and so a check on what the build knows."""
    taps = [Action(*tap) for tap in Controls(html).taps]
    lays = [tap.value for tap in taps if tap.name == "lay"]
    return taps + [Action("lay", f"{lay} {sixths}") for lay in lays for sixths in range(6)]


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
        for action in shown_actions(html) + rotations(html)
        if " ".join(action) not in prepared["answers"][state]
    ]


def rotations(html):
    return [Action("lay", lay) for lay in re.findall(r'data-tried="([^"]*)"', html)]
