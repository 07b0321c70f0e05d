"""The pad against a model that sees the table itself, and shares no code with the engine."""

import json
from random import Random

from triominos.activities.core.actions import Action
from triominos.activities.table.pad.activity import ScorePad
from triominos.documents.score_pad import read_stored_pads

TARGET, RACK = 40, 2


class Table:
    """Four people who play by Goliath's rules, and the taps of their scorekeeper."""

    def __init__(self):
        self.totals, self.present = [0] * 4, [0, 1, 2, 3]
        self.playing = []  # in the round that is on the table, or was last
        self.tiles, self.turn, self.opened = {}, 0, False
        self.phase, self.last_round = "between", False

    def add(self, seat, points):
        self.totals[seat] += points
        self.last_round = self.last_round or self.totals[seat] >= TARGET

    @property
    def winners(self):
        if self.phase != "between" or not self.last_round:
            return []
        best = max(self.totals[seat] for seat in self.playing)
        return [seat for seat in self.playing if self.totals[seat] == best]

    def next_player(self):
        self.turn = min(self.playing, key=lambda seat: (seat - self.turn - 1) % 4)

    def go_on(self, seat, number):
        if self.phase == "between":
            return self.deal(self.present[seat % len(self.present)])
        return self.lay(number, bridge=number == 1) if self.phase == "play" else self.count(number)

    def deal(self, starter):
        self.playing, self.turn = list(self.present), starter
        self.tiles, self.phase, self.opened = dict.fromkeys(self.playing, RACK), "play", False
        return [("starter", starter)]

    def lay(self, value, bridge):
        bridge, self.opened = bridge and self.opened, True
        self.add(self.turn, value + 40 * bridge)
        self.tiles[self.turn] -= 1
        if self.tiles[self.turn]:
            self.next_player()
        else:
            self.phase = "counting"
        return [("value", value), *[("bonus", "bridge")] * bridge]

    def block(self, _seat, _number):
        if self.phase != "play" or not self.opened:
            return []
        self.phase = "counting"
        return [("end_round", "")]

    def count(self, value):
        holding = [seat for seat in self.playing if self.tiles[seat]]
        out = [seat for seat in self.playing if not self.tiles[seat]]
        for seat in out or holding:
            self.add(seat, 25 + value * len(holding) if out else -value)
        self.phase = "between"
        racks = {f"rack{seat}": str(value) for seat in holding}
        return [("racks", racks | {"out": "".join(map(str, out))})]

    def adjust(self, seat, number):
        if not self.playing:
            return []
        self.add(seat, points := 2 * number - 12)
        return [("adjust", {"seat": str(seat), "points": str(points)})]

    def leave(self, seat, _number):
        if seat not in self.present or len(self.present) == 2:
            return []
        self.present.remove(seat)
        if self.phase == "play":
            self.playing.remove(seat)
            if self.turn == seat and self.opened:
                self.next_player()
            elif self.turn == seat:
                self.turn = self.playing[0]
        return [("leave", seat), ("screen", "game")]


EVENTS = [*["go_on"] * 4, *["adjust"] * 3, "leave", "block", "block"]


def tap(pad, taps):
    for name, value in taps:
        pad.perform(Action(name, json.dumps(value) if isinstance(value, dict) else str(value)))


def outcome(game):
    return game.totals, game.last_round, game.winners


def test_the_last_round_and_the_winner_are_those_at_the_table():
    setup = {"players": "4", "rules": "goliath", "target": str(TARGET), "rack_for_four": str(RACK)}
    for seed in range(150):
        table, pad, random = Table(), ScorePad(), Random(seed)
        tap(pad, [("begin", setup)])
        while not table.winners:
            event = getattr(table, random.choice(EVENTS))
            tap(pad, event(random.randrange(4), random.randint(1, 15)))
            assert outcome(pad.pad.standings) == outcome(table), seed
        assert outcome(read_stored_pads(pad.document()).games[0].standings) == outcome(table), seed
