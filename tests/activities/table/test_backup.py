"""One file with everything, and what restoring it does to a device."""

import json

import pytest

from tests.support.driver import Driver
from tests.support.known import SAMPLES
from tests.support.scorekeeper import begun
from triominos.activities.table.backup import Backup
from triominos.activities.table.copies import SUMMARIES
from triominos.documents.backup import pads_in, read_backup, record_in, write_backup
from triominos.documents.catalogue import BACKUP, DOCUMENTS, Restore
from triominos.documents.game_record import read_game_file, read_practice
from triominos.documents.progress import Progress, read_progress, write_progress
from triominos.documents.question_sets import BLANK, MOST_SETS, KeptSet, read_sets, write_sets
from triominos.documents.score_pad import pad_json, read_stored_pads
from triominos.engine.errors import TriominosError

FILE = (SAMPLES / "backup-1.json").read_text("utf-8")
OLD_PHONE = read_backup(FILE)
OLD_GAMES = list(map(pad_json, read_stored_pads(OLD_PHONE["score-pad"]).games))


def restored(device, file=FILE):
    """The page, and what the device holds afterwards."""
    page = Driver(Backup()).do("restore", file=file, stored=json.dumps(device))
    changes = page.effects.get("restore", [])
    assert all(before == device.get(name) for name, before, _ in changes)
    assert "Added" not in page.text
    if changes:
        page.do("restored", "")
    return page, device | {name: after for name, _, after in changes}


def test_everything_comes_back_on_an_empty_device_and_nothing_disposable():
    disposable = {"score-pad:history": "1 {}", "score-pad:totals": "[]", "started": "own"}
    page = Driver(Backup()).do(
        "save", stored=json.dumps(OLD_PHONE | disposable), today="2026-12-26"
    )
    assert page.effects["download"]["name"] == "triominos-backup-2026-12-26.json"
    assert restored({}, page.effects["download"]["text"])[1] == OLD_PHONE
    assert {"progress", "score-pad", "play", "rule-set", "question-sets"} <= OLD_PHONE.keys()


def test_restoring_adds_and_replaces_nothing_and_twice_is_once():
    known, *_ = stars = read_progress(OLD_PHONE["progress"]).stars
    device = {
        "progress": write_progress(Progress({known: 0, "other": 2}, {})),
        "score-pad": begun(players="Eve, Finn").do("starter", 0).do("draws", 2).effects["save"],
        "rule-set": '{"format":"triominos-rule-set","version":1,"name":"children"}',
        "question-sets": write_sets([KeptSet("Mine", [])]),
    }
    page, after = restored(device)
    assert read_progress(after["progress"]).stars == stars | {"other": 2}
    games, draft, _ = read_stored_pads(after["score-pad"])
    assert (games[0].names, draft.draws) == (("Eve", "Finn"), 2)
    assert list(map(pad_json, games[1:])) == OLD_GAMES
    assert read_sets(after["question-sets"])[1:] == read_sets(OLD_PHONE["question-sets"])
    assert after["rule-set"] == device["rule-set"]
    assert "their own version of: our rules" in page.text
    assert restored(after)[1] == after


def sample(name):
    return (SAMPLES / name).read_text("utf-8")


def test_where_both_have_one_the_reader_sees_both_and_chooses():
    device = {"rule-set": '{"format":"triominos-rule-set","version":1,"name":"children"}'}
    device["play"] = sample("practice-2.json")
    brought = {"rule-set": sample("rule-set-2.json"), "play": sample("practice-1.json")}
    page, after = restored(device, write_backup(brought))
    assert after == device
    assert "From this device Children" in page.text
    assert "From the file Round 1: You −3 and Computer 40. Use this one" in page.text
    change = ["play", device["play"], brought["play"]]
    assert page.do("choose", "file play").effects == {"restore": [change]}
    assert "Computer 40. In use" in page.do("restored", "").text
    assert not page.do("choose", "file play").effects
    assert page.do("choose", "device play").effects["restore"][0][2] == device["play"]
    assert "nothing has changed" in page.do("restored", "play").text
    assert "Computer 40. In use" in page.text


@pytest.mark.parametrize(
    ("name", "file", "summary"),
    [
        ("final-test", "exercise-set-1", "At exercise 2 of 10"),
        ("code:en:tiles", "code-edits-1", "<pre>"),
    ],
)
def test_a_damaged_copy_cannot_be_chosen(name, file, summary):
    sound = sample(f"{file}.json")
    damaged = json.dumps({key: json.loads(sound)[key] for key in ("format", "version")})
    page, _ = restored({name: sound}, write_backup({name: damaged}))
    assert summary in page.html
    assert page.html.count("disabled") == page.text.count("is damaged") == 1


def test_whatever_is_asked_about_can_be_shown():
    assert SUMMARIES.keys() == {each.key for each in DOCUMENTS if each.restore is Restore.ASK}


def test_what_the_device_refused_is_not_said_to_be_added():
    file = write_backup({name: OLD_PHONE[name] for name in ("progress", "score-pad")})
    page = Driver(Backup()).do("restore", file=file, stored="{}").do("restored", "score-pad")
    assert "Added from the backup: stars. These could not be stored: games" in page.text


@pytest.mark.parametrize("own_games", [0, 1])
def test_one_damaged_game_does_not_block_the_others(own_games):
    stored = json.loads(OLD_PHONE["score-pad"])
    stored["games"].insert(0, {"players": "torn"})
    device = {"score-pad": begun(players="Eve, Finn").effects["save"]} if own_games else {}
    page, after = restored(device, write_backup({"score-pad": json.dumps(stored)}))
    games = read_stored_pads(after["score-pad"]).games
    assert list(map(pad_json, games[own_games:])) == OLD_GAMES
    assert "are damaged, and were left" in page.text


def test_a_game_file_opens_as_a_backup():
    device = {"score-pad": begun(players="Eve, Finn").effects["save"]}
    games = read_stored_pads(restored(device, sample("score-pad-1.json"))[1]["score-pad"]).games
    assert [game.names[0] for game in games] == ["Ann", "Eve"]
    file = sample("game-goliath-1.json")
    assert read_practice(restored({}, file)[1]["play"]).record == read_game_file(file)


def test_a_backup_opens_as_a_game_file():
    assert list(map(pad_json, pads_in(FILE, ""))) == OLD_GAMES
    assert record_in(FILE, "") == read_practice(OLD_PHONE["play"]).record
    for read in (pads_in, record_in):
        with pytest.raises(TriominosError, match="holds no game"):
            read(write_backup({"progress": OLD_PHONE["progress"]}), "")


def test_a_blank_question_set_takes_no_place():
    twelve = [KeptSet(str(n), []) for n in range(MOST_SETS)]
    file = write_backup({"question-sets": write_sets(twelve)})
    _, after = restored({"question-sets": write_sets([BLANK])}, file)
    assert read_sets(after["question-sets"]) == twelve


def test_question_sets_that_do_not_fit_are_named():
    full = write_sets([KeptSet(str(n), []) for n in range(MOST_SETS)])
    page, after = restored({"question-sets": full})
    assert after["question-sets"] == full
    assert "no room for all the question sets" in page.text


@pytest.mark.parametrize("held", ["{", '{"format":"triominos-progress","version":9}'])
def test_what_cannot_be_read_on_the_device_is_left_alone(held):
    page, after = restored({"progress": held})
    assert after["progress"] == held
    assert "newer edition: stars" in page.text


def test_damaged_stars_in_the_file_are_not_said_to_be_added():
    page, after = restored({}, write_backup(OLD_PHONE | {"progress": "{"}))
    assert OLD_PHONE.keys() - after.keys() == {"progress"}
    assert "newer edition: stars" in page.text


def test_a_file_can_store_only_the_books_documents():
    page, after = restored({}, write_backup({"score-pad:history": "1 {}", "code": "", "<b>": ""}))
    assert after == {}
    assert "something unknown" in page.text


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (FILE[:-9], "not valid JSON"),
        ((SAMPLES / "progress-1.json").read_text("utf-8"), "another kind of file"),
        (FILE.replace('"version": 1', '"version": 2', 1), "newer edition"),
        (write_backup({"progress": {}}), "documents"),
        (write_backup({}), "empty"),
        (" " * BACKUP.limit + FILE, "too big"),
    ],
    ids=lambda text: text[:20].strip(),
)
def test_a_bad_file_is_refused_with_its_cause(file, cause):
    page, after = restored({}, file)
    assert (page.refused, after) == (True, {})
    assert cause in page.text


def test_a_file_saved_again_by_an_editor_opens():
    assert restored({}, "\ufeff" + FILE.replace("\n", "\r\n"))[1] == OLD_PHONE
