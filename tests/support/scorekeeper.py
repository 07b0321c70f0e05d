"""Turns an engine game into what a scorekeeper would tap."""

from random import Random

from tests.support.driver import Driver
from tests.support.known import random_move
from triominos import Game, Placement
from triominos.activities.table.pad.activity import ScorePad
from triominos.documents.our_rules import write_our_rules
from triominos.documents.score_pad import read_stored_pads
from triominos.engine.tiles import rack_value

SETUP = {"players": "Ann, Ben", "rules": "goliath"}


def watched_game(players, rules, seed):
    """The game, and its taps as (action, value); a dict is a form's fields."""
    game, random, taps = Game(players, rules, seed=seed), Random(seed), []
    while not game.over:
        play = game.next_round()
        taps.append(("starter", play.seat))
        while not play.end:
            move, draws, first = random_move(play, random), play.draws, not play.board
            if isinstance(move, Placement):
                figure = play.board.figure_at(move.cell)
                taps += [("draws", draws)] if draws else []
                taps += [("figure", figure)] if play.rules.bonus(figure) else []
                if first and play.rules.triple_bonus:
                    taps += [("number", number) for number in move.corners]
                elif play.rules.one_point_tiles:
                    taps.append(("laid", ""))
                else:
                    taps.append(("value", move.tile.value))
            elif move == "pass":
                taps.append(("pass", ""))
            play.move(move)
        racks = {f"rack{seat}": str(rack_value(rack)) for seat, rack in enumerate(play.racks)}
        out = [str(e.seat) for e in play.ledger if e.items[0].name == "going_out"]
        taps.append(("racks", racks | {"out": "".join(out)}))
    return game, taps


def begun(**changes):
    return Driver(ScorePad()).do("begin", **SETUP | changes)


def tap(pad, *taps):
    for action, value in taps:
        pad.do(action, **value) if isinstance(value, dict) else pad.do(action, value)
        assert not pad.refused, pad.text
    return pad


def reloaded(pad):
    saved, history = pad.effects["save"], pad.effects["history"]
    ours = write_our_rules(pad.activity.ours)
    return Driver(ScorePad()).do("resume", saved).do("history", history).do("recall", ours)


def stored_games(pad):
    return read_stored_pads(pad.stored).games


def totals(pad):
    return pad.activity.pad.standings.totals
