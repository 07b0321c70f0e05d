"""Every document that the book stores or saves as a file, each declared once.

The backup follows from this, and so do the front end's `storage/documents.js` and the tables in
docs/formats.md, which `make refresh` writes.
"""

import re
from enum import Enum, auto
from typing import NamedTuple

from triominos.documents import merging
from triominos.documents.answers import ANSWERS
from triominos.documents.class_results import CLASS_RESULTS
from triominos.documents.formats import Format
from triominos.documents.game_record import GAME_FILE, PRACTICE
from triominos.documents.jottings import JOTTINGS
from triominos.documents.progress import PROGRESS, STORED_SET
from triominos.documents.question_sets import EXERCISE_FILE, STORED_SETS
from triominos.documents.score_pad import PAD_FILE, STORED_PADS

BACKUP = Format("triominos-backup", version=1, limit=20_000_000)

FILES = {
    EXERCISE_FILE: "[Exercises](exercises.md), as TOML",
    PAD_FILE: "[One scored game](#a-scored-game)",
    GAME_FILE: "[One practice game](#a-practice-game)",
    BACKUP: "[All that a device has stored](#a-backup)",
}


class Restore(Enum):
    """What becomes of a document whose two copies cannot be merged."""

    ASK = auto()  # the reader sees both, and chooses
    NEVER = auto()  # it belongs to one device, and is in no backup


class Document(NamedTuple):
    """What a device keeps under one key."""

    key: str
    format: Format
    restore: merging.Merge | Restore
    holds: str  # for docs/formats.md
    per_page: bool = False  # whether the key goes on with `:LANGUAGE:PAGE`


DOCUMENTS = (
    Document(
        "score-pad",
        STORED_PADS,
        merging.pads,
        "The pad's `games`, the open one first, and the `draft` turn",
    ),
    Document(
        "jottings",
        JOTTINGS,
        Restore.NEVER,
        "What was tapped on the pad before Python was up",
    ),
    Document(
        "play",
        PRACTICE,
        Restore.ASK,
        "The practice game: its `record`, and whether it is `coached`",
    ),
    Document(
        "rule-set",
        Format("triominos-rule-set", version=2, limit=10_000),
        Restore.ASK,
        "Our rules: the rule set's `name`, and `house` as in a link",
    ),
    Document(
        "progress",
        PROGRESS,
        merging.progress,
        "`stars` by exercise id, and `missed` by subject",
    ),
    Document(
        "endless",
        STORED_SET,
        Restore.ASK,
        "The `link` of the set under way, and how far it has got",
    ),
    Document(
        "final-test",
        STORED_SET,
        Restore.ASK,
        "The same, for the final test",
    ),
    Document(
        "question-sets",
        STORED_SETS,
        merging.question_sets,
        "[A teacher's](teaching.md#own-questions) `sets`, the open one first",
    ),
    Document(
        "answers",
        ANSWERS,
        merging.answers,
        "A learner's `sets`: each a `link`, with the `first` answers and the `hints` taken",
    ),
    Document(
        "class-results",
        CLASS_RESULTS,
        merging.class_results,
        "[A class's](teaching.md#a-classs-results) `sets`: each a `link`, `title` and `results`",
    ),
    Document(
        "code",
        Format("triominos-code-edits", version=1, limit=BACKUP.limit),
        Restore.ASK,
        "`edits`, each a `cell` (from 0), its `original` and the reader's `code`",
        per_page=True,
    ),
    Document(
        "show-code",
        Format("triominos-show-code", version=1, limit=1_000),
        Restore.NEVER,
        "Whether the code is `shown`",
    ),
    Document(
        "bookmark",
        Format("triominos-bookmark", version=1, limit=100_000),
        Restore.NEVER,
        "The last `page` that was read, and its `part`",
    ),
)

BY_KEY = {document.key: document for document in DOCUMENTS}
_NAME = re.compile(r"(?P<key>[a-z-]+)(?P<page>:[a-z-]{2,12}:[a-z0-9-]{1,60})?")


def document_named(name: str) -> Document | None:
    """Nothing for an undeclared name, such as that of the steps for Undo."""
    if not (found := _NAME.fullmatch(name)):
        return None
    document = BY_KEY.get(found["key"])
    return document if document and document.per_page == bool(found["page"]) else None
