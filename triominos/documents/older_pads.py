"""Works out what versions 1 and 2 of a scored game did not record. No total changes."""

from dataclasses import replace

from triominos.engine.pad.game import Pad
from triominos.engine.pad.written import Adjustment, Written, WrittenRound
from triominos.engine.rules import Rules
from triominos.engine.turn import Turn


def _line(line: Written, rules: Rules) -> Written:
    if not isinstance(line, Turn):
        return line
    if line.is_pass:
        return replace(line, out_of_draws=line.draws == rules.draw_limit)
    # The key "Laid a tile" wrote this value.
    if rules.one_point_tiles and line.tile == rules.tile_set.values[1]:
        return replace(line, tile=None, unvalued=True)
    return line


def _round(written: WrittenRound, rules: Rules) -> WrittenRound:
    racks = written.racks
    if racks and not rules.count_racks and not any(rack.value for rack in racks):
        racks = tuple(rack._replace(value=None) if rack.tiles else rack for rack in racks)
    return replace(written, lines=tuple(_line(line, rules) for line in written.lines), racks=racks)


def _played_on(pad: Pad) -> Pad:
    """Reaching the target and then leaving did not end the game, so later rounds were played."""
    for index, written in enumerate(pad.rounds[:-1]):
        if len(pad.counted) == index + 1:
            marked = pad.with_written(index, replace(written, played_on=True))
            pad = marked if len(marked.counted) > index + 1 else pad
    return pad


def _last_adjustments_after_ending(pad: Pad, index: int) -> Pad:
    written = pad.rounds[index]
    lines, after = list(written.lines), list[Adjustment]()
    while lines and isinstance(last := lines[-1], Adjustment):
        after.insert(0, last)
        lines.pop()
    if not (after and (written.racks or written.totals)):
        return pad
    moved = pad.with_written(index, replace(written, lines=tuple(lines), after=tuple(after)))
    return moved if len(moved.counted) == len(pad.counted) else pad


def upgraded(pad: Pad) -> Pad:
    pad = _played_on(replace(pad, rounds=tuple(_round(each, pad.rules) for each in pad.rounds)))
    for index in range(len(pad.rounds)):
        pad = _last_adjustments_after_ending(pad, index)
    return pad
