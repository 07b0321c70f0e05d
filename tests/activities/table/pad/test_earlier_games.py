"""Earlier games stay on the device between taps, and none is lost on the way."""

from random import Random

from tests.support.driver import Driver
from tests.support.scorekeeper import SETUP, begun, stored_games, tap
from triominos.activities.table.pad.activity import ScorePad
from triominos.documents.backup import write_backup
from triominos.documents.score_pad import Draft, write_stored_pads


def resumed(count):
    games = [begun(players=f"Ann, Guest {n}").do("starter", 0).activity.pad for n in range(count)]
    return Driver(ScorePad()).do("resume", write_stored_pads(games, Draft()))


def guests(pad):
    return [game.names[1] for game in stored_games(pad)]


def test_neither_an_entry_nor_the_history_carries_the_other_games():
    pad = tap(resumed(5), ("screen", "earlier"), ("reopen", 3), ("value", 9))
    assert pad.effects["keeps_rest"]
    assert guests(pad) == ["Guest 4", "Guest 0", "Guest 1", "Guest 2", "Guest 3"]
    assert "Guest 2" not in pad.reply["state"] + pad.effects["history"]


def test_games_that_were_stored_in_another_layout_are_all_saved_again():
    pad = Driver(ScorePad()).do("resume", resumed(3).stored.replace("\n", "").replace(",", ",\n"))
    assert "keeps_rest" not in pad.do("value", 9).effects
    assert guests(pad.do("value", 9)) == ["Guest 0", "Guest 1", "Guest 2"]


def test_a_backup_opens_as_a_game_file_with_all_its_games():
    pad = tap(begun(), ("import", write_backup({"score-pad": resumed(3).stored})))
    assert guests(pad) == ["Guest 0", "Ben", "Guest 1", "Guest 2"]


def test_undo_and_redo_retrace_every_opening_and_deleting_across_reloads():
    pad, random = resumed(6), Random(1)
    documents = [pad.stored]
    for action in ["reopen", "discard", "begin", "reopen", "by_tile", "discard", "reopen"]:
        value = {"begin": SETUP, "by_tile": ""}.get(action, random.randrange(4))
        documents.append(tap(pad, (action, value)).stored)
    for action, expected in (("undo", documents[-2::-1]), ("redo", documents[1:])):
        for document in expected:
            history = pad.effects["history"]
            pad = Driver(ScorePad()).do("resume", pad.stored).do("history", history)
            assert pad.do(action).stored == document
