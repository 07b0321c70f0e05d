"""All that crosses between an activity and the page. docs/front-end.md explains it.

The front end's types, `frontend/common/boundary.d.ts`, are written from this by `make refresh`.
"""

from typing import Any, Literal, NotRequired, TypedDict

Unreadable = Literal["damaged", "partly_damaged", "newer"]

# What only the device can fill in, as a form is sent.
Fill = Literal["chance", "today", "missed", "decimal", "ours", "stored"]

# What the front end deals with alone.
LocalJob = Literal[
    "turn", "zoom-in", "zoom-out", "zoom-fit", "sign", "print", "forget", "copy-link"
]

# What the front end sends of its own accord, and not from a control's `data-do`.
DeviceAction = Literal[
    "resume",
    "history",
    "restored",
    "recall",
    "house",
    "link",
    "place",
    "lay",
    "worth",
    "slide",
    "reveal",
    "jotted",
    "rest",
]

# The `data-` attributes that a view may use.
ATTRIBUTES = frozenset(
    """
    about activity address answer awake cell concealed confirm conjunctions continue damaged do fill
    fleeting focus focus_at keep kept limit lm_suppress_shortcuts local needs_runtime no_slide noted
    qr repeats say seconds show stands_in_for stars_for step steps tile too_long tool tried turn up
    value whole
    """.split()  # noqa: SIM905
)


class Spec(TypedDict):
    """Enough to make the same activity again, in another Python."""

    activity: str
    setup: dict[str, Any]


class Wants(TypedDict, total=False):
    """What an activity needs from the device."""

    keep: str
    link: bool
    rules: bool
    progress: bool
    everything: bool


class Start(TypedDict):
    """What the front end needs to bring a first view to life."""

    spec: Spec
    state: str
    wants: Wants
    words: dict[str, str]


class NextAction(TypedDict):
    name: str
    value: str
    delay: int  # ms


class Earned(TypedDict, total=False):
    """What an answer adds to the stars and to the counts of missed subjects."""

    id: str
    stars: int
    missed: str
    mastered: str


class Download(TypedDict):
    name: str
    type: str
    text: str


class Picture(TypedDict):
    name: str
    svg: str


class Effects(TypedDict, total=False):
    """What a reply asks the device to do."""

    save: str
    keeps_rest: bool  # `save` is only the first line of the document
    needs_rest: bool  # send the other lines as `rest`, and then this action again
    history: str
    totals: list[tuple[str, str]]  # by name
    unreadable: Unreadable
    rules: str
    earned: Earned
    link: str
    place: str
    restore: list[tuple[str, str | None, str]]  # a document's name, old text and new text
    jotted: bool
    download: Download
    picture: Picture
    next: NextAction


class Reply(TypedDict):
    state: str
    html: str
    effects: NotRequired[Effects]
