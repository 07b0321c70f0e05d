"""Each document is declared once, and storage, the backup and the manual follow from that."""

import pytest

from tests.lint import documents
from tests.support.known import SAMPLES
from triominos.activities.core.host import load_everything
from triominos.activities.core.stored import StoredActivity
from triominos.documents.backup import kind_of
from triominos.documents.catalogue import DOCUMENTS, FILES, document_named


def descendants(kind):
    return [each for child in kind.__subclasses__() for each in (child, *descendants(child))]


def test_the_front_end_and_the_manual_agree_with_the_catalogue():
    assert documents.SCRIPT.read_text("utf-8") == documents.script()
    assert documents.MANUAL.read_text("utf-8") == documents.manual()


def test_whatever_an_activity_keeps_is_in_the_backup():
    load_everything()
    kept = {each.wants["keep"] for each in descendants(StoredActivity) if "keep" in each.wants}
    assert {"score-pad", "final-test"} <= kept
    assert {key for key in kept if kind_of(key) != key} == set()


@pytest.mark.parametrize(
    "source",
    [
        'wants = {"keep": "diary"}',
        'localStorage.setItem("triominos:diary", text)',
        'DIARY = Format("triominos-diary", version=1, limit=1)',
    ],
)
def test_the_lint_finds_what_is_not_declared(source):
    assert "diary" in next(documents.source_faults(source))


def test_only_a_document_for_each_page_has_a_page_in_its_name():
    assert document_named("code:nl:tiles").key == "code"
    assert not any(map(document_named, ["code", "play:nl:tiles", "play:history"]))


def test_the_newest_version_of_each_format_has_a_sample():
    samples = [path.read_text("utf-8")[:200] for path in SAMPLES.iterdir()]
    headers = ["".join(filter(str.isalnum, text)) for text in samples]
    for kind in {*FILES, *(document.format for document in DOCUMENTS)}:
        header = f"format{kind.name.replace('-', '')}version{kind.version}"
        assert any(header in each for each in headers), kind
