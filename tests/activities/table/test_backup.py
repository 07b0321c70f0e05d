"""One file with everything, and what restoring it does to a device."""

import json

import pytest

from tests.support.driver import Driver
from tests.support.known import SAMPLES
from tests.support.scorekeeper import begun
from triominos.activities.table.backup import Backup
from triominos.documents.backup import read_backup, write_backup
from triominos.documents.catalogue import BACKUP
from triominos.documents.progress import Progress, read_progress, write_progress
from triominos.documents.question_sets import MOST_SETS, KeptSet, read_sets, write_sets
from triominos.documents.score_pad import read_stored_pads

FILE = (SAMPLES / "backup-1.json").read_text("utf-8")
OLD_PHONE = read_backup(FILE)


def restored(device, file=FILE):
    """The page, and what the device holds afterwards."""
    page = Driver(Backup()).do("restore", file=file, stored=json.dumps(device))
    changes = page.effects.get("restore", [])
    assert all(before == device.get(name) for name, before, _ in changes)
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
    assert games[1:] == read_stored_pads(OLD_PHONE["score-pad"]).games
    assert read_sets(after["question-sets"])[1:] == read_sets(OLD_PHONE["question-sets"])
    assert after["rule-set"] == device["rule-set"]
    assert "this device has its own: our rules" in page.text
    assert restored(after)[1] == after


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
        ((SAMPLES / "score-pad-1.json").read_text("utf-8"), "another kind of file"),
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
