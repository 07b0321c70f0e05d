"""The score pad's chart. It is redrawn in the browser, where there is no matplotlib."""

from triominos.engine.pad.game import Pad
from triominos.views.markup import Html, tag
from triominos.words import Words

WIDTH, HEIGHT, LEFT, MARGIN = 320, 150, 40, 10
MOST_POINTS = 80  # on a line; a long game is thinned out to this
LEGEND_LINE = 16


def _totals(pad: Pad) -> list[list[int]]:
    """Everyone's totals, at even steps through the game."""
    entries = [entry for scored in pad.counted for entry in scored.entries]
    step = len(entries) // MOST_POINTS + 1
    totals = [0] * len(pad.names)
    moments = [totals.copy()]
    for count, (seat, items) in enumerate(entries, 1):
        for item in items:
            totals[seat] += item.points
        if count % step == 0 or count == len(entries):
            moments.append(totals.copy())
    return moments


def running_chart(pad: Pad, words: Words) -> Html | None:
    moments = _totals(pad)
    if len(moments) < 2:
        return None
    low, high = min(map(min, moments)), max(1, *map(max, moments))

    def y(points: int) -> int:
        return round(HEIGHT - MARGIN - (points - low) / (high - low) * (HEIGHT - 2 * MARGIN))

    across = [LEFT + (WIDTH - LEFT - MARGIN) * i // (len(moments) - 1) for i in range(len(moments))]
    target = pad.standings.target
    levels = {0, target if target and target <= high else high}
    parts = [
        (
            tag("path.level", d=f"M{LEFT} {y(level)}H{WIDTH - MARGIN}"),
            tag("text", level, x=LEFT - 4, y=y(level) + 4, text_anchor="end"),
        )
        for level in sorted(levels)
    ]
    for seat, name in enumerate(pad.names):
        spots = " ".join(f"{x},{y(m[seat])}" for x, m in zip(across, moments, strict=True))
        key = HEIGHT + MARGIN + seat * LEGEND_LINE
        line = tag(f"path.seat.seat-{seat}", d=f"M{spots}M{LEFT} {key - 4}h28")
        parts.append((line, tag("text", name, x=LEFT + 34, y=key)))
    return tag(
        "svg.running",
        parts,
        viewBox=f"0 0 {WIDTH} {HEIGHT + len(pad.names) * LEGEND_LINE}",
        role="img",
        aria_label=words("pad.chart"),
    )
