"""What the question maker shows: one question being made, or the open set."""

from triominos.activities.core.layout import beside
from triominos.activities.practise.linked import present_button
from triominos.documents.formats import Json
from triominos.documents.question_sets import EXERCISE_FILE
from triominos.engine.board import Board
from triominos.engine.errors import TriominosError
from triominos.teaching.exercises import own
from triominos.teaching.exercises.files import read_exercise
from triominos.teaching.exercises.own import QuestionSet
from triominos.teaching.exercises.sharing import set_link
from triominos.views.board.scene import Scene, figure
from triominos.views.controls import (
    button,
    chips,
    file_button,
    fold,
    form,
    local_button,
    message,
    page_link,
    row,
    select,
    submit,
    text_field,
)
from triominos.views.exercises import feedback
from triominos.views.exercises.kinds import view_of
from triominos.views.markup import Content, Html, tag
from triominos.words import Words


def draft_screen(draft: Json, sets: list[QuestionSet], words: Words) -> Content:
    kind, point, rack = draft["kind"], draft.get("point", ""), draft.get("rack", "")
    labels = {each: words(f"own.kind.{each}") for each in own.ASKABLE}
    table, answer = _preview(draft, words)
    return [
        chips(words("own.ask"), "kind", labels, kind) if kind in labels else None,
        beside(
            table,
            answer,
            form(
                "keep",
                text_field(words("own.rack"), "rack", rack) if kind == "best" else None,
                text_field(words("own.line"), "point", point, maxlength=own.LONGEST_LINE),
                row(submit(words("own.keep")), button(words("own.cancel"), "cancel")),
                about=draft.get("id", ""),
                fleeting=True,
            ),
            None if "id" in draft else _set_menu(sets, words),
        ),
    ]


def _preview(draft: Json, words: Words) -> tuple[Content, Html]:
    """The table, and the answer or why there is none."""
    try:
        exercise = read_exercise(own.question_from(draft))
    except TriominosError as error:
        table = figure(Scene(Board.parse(draft["board"])), words)
        return table, message(tag("p", error.explain(words.language)), tone="note", show=True)
    return view_of(exercise, words).situation(), message(
        tag("p.label", view_of(exercise, words).question()),
        view_of(exercise, words).which_rules() if "rules" in draft else None,
        feedback.solution(exercise, words),
        tone="good",
        show=True,
    )


def set_screen(sets: list[QuestionSet], history: Content, words: Words, *, naming: bool) -> Content:
    title, definitions = sets[0]
    # The link has the name in it, so it is not offered beside a name that is still being typed.
    naming = naming or not title
    listed = (_question(place, definitions, words) for place in range(len(definitions)))
    opener = file_button(
        words("own.import"), "import", EXERCISE_FILE.limit, accept=".toml,text/plain"
    )
    referee = page_link(words("own.to_referee"), "referee", "button.main")
    if not (definitions or title or sets[1:]):
        return row(referee, opener), history
    return [
        _set_menu(sets, words),
        tag("p.title", title) if title else None,
        tag("ol.sheet", listed) if definitions else None,
        history,
        row(referee),
        _name_form(sets[0], words) if naming else _ways_to_share(sets[0], words),
        fold(
            words("own.sets"),
            row(button(words("own.new"), "new"), opener, button(words("own.delete"), "delete")),
        ),
    ]


def _name_form(questions: QuestionSet, words: Words) -> Html:
    title, definitions = questions
    name = text_field(words("own.title"), "title", title, maxlength=own.LONGEST_TITLE)
    save = submit(words("own.name_and_share" if definitions else "own.name"), look="")
    return form("name", row(name, save), about=title, fleeting=True)


def _set_menu(sets: list[QuestionSet], words: Words) -> Html | None:
    titles = {str(n): each.title or words("own.untitled") for n, each in enumerate(sets)}
    return select(words("own.set"), titles, 0, data_do="switch") if sets[1:] else None


def _question(place: int, definitions: list[Json], words: Words) -> Html:
    exercise = read_exercise(definitions[place])

    def control(label: str, action: str, *, disabled: bool = False) -> Html:
        said = words(f"own.control.{action}", number=place + 1)
        return button(label, action, exercise.id, aria_label=said, disabled=disabled)

    return tag(
        "li",
        tag("p.label", view_of(exercise, words).question()),
        view_of(exercise, words).situation(),
        view_of(exercise, words).tiles(),
        feedback.answer_line(exercise, words),
        feedback.point(exercise),
        row(
            control("↑", "up", disabled=place == 0),
            control("↓", "down", disabled=place == len(definitions) - 1),
            control(words("own.edit"), "edit"),
            control("✕", "remove"),
        ),
    )


def _ways_to_share(questions: QuestionSet, words: Words) -> Content:
    rename = button(words("own.rename"), "rename")
    if not questions.definitions:
        return row(rename)
    link = set_link(questions)
    address = f"teach.html#{link}"
    code = tag("div.wide-code", data_qr=address, data_too_long=words("present.no_code"))
    return [
        row(
            local_button(words("endless.share"), "copy-link", data_address=address),
            present_button(link, words),
            page_link(words("endless.worksheet"), f"worksheet#{link}", "button"),
            button(words("own.export"), "export"),
            rename,
        ),
        fold(words("own.code"), code),
    ]
