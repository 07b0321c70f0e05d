"""How a set of questions went: for one learner, and for a class."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from triominos.documents.class_results import Result
from triominos.teaching.exercises.kinds import Exercise
from triominos.teaching.exercises.marking import Mark, lesson_to_repeat, marks, wrong_answers
from triominos.views.controls import html_table, message, page_link
from triominos.views.exercises import feedback
from triominos.views.exercises.kinds import view_of
from triominos.views.markup import Content, Html, tag
from triominos.words import Words

SIGNS = {Mark.RIGHT: "✓", Mark.HINTED: "✓", Mark.WRONG: "✕", Mark.GAVE_UP: "?", Mark.SKIPPED: "–"}
ANSWERED = (Mark.RIGHT, Mark.HINTED, Mark.WRONG)


def score(given: Sequence[Mark], words: Words) -> Html:
    right, hinted = given.count(Mark.RIGHT), given.count(Mark.HINTED)
    return message(
        tag("p.title", words("endless.result", marks=right, total=len(given))),
        tag("p", words("own.hinted", count=hinted)) if hinted else None,
        tone="good" if right == len(given) else "note",
        show=True,
    )


def missed(number: int, exercise: Exercise, answer: str, given: Mark, words: Words) -> Html:
    """A move is shown as well as named, since the right tile may have been in the wrong place."""
    view = view_of(exercise, words)
    yours: Content = tag("p", words("own.gave_up" if given is Mark.GAVE_UP else "own.skipped"))
    picture = view.answer_picture()
    laid = tag("p.sum", words("own.solution_laid", answer=view.label(exercise.solutions()[0])))
    working = view.working(exercise.solutions()[0])
    if given is Mark.WRONG:
        working = feedback.right_working(exercise, answer, words)
        yours = [
            tag(
                "p", words("own.yours_laid" if picture else "own.yours", answer=view.label(answer))
            ),
            view.situation(answer) if picture else None,
            feedback.why(exercise, answer, words),
        ]
    return tag(
        "li",
        tag("p.label", view.question()),
        None if picture else view.situation(exercise.solutions()[0]),
        yours,
        laid if picture else feedback.answer_line(exercise, words),
        picture,
        working,
        feedback.point(exercise),
        value=number,
    )


def learners(results: Sequence[Result]) -> Iterator[tuple[str, Result]]:
    """A second Sam is "Sam (2)"."""
    seen: Counter[str] = Counter()
    for result in results:
        seen[key := result.name.casefold()] += 1
        yield result.name + (f" ({seen[key]})" if seen[key] > 1 else ""), result


def _by_name(results: Sequence[Result]) -> list[tuple[str, Result]]:
    return sorted(learners(results), key=lambda learner: learner[1].name.casefold())


def _cell(given: Mark, hints: int, words: Words) -> Html:
    sign = tag("span", SIGNS[given], role="img", aria_label=words(f"class.mark.{given}"))
    hinted = hints and given is not Mark.GAVE_UP
    taken = tag("small", words("class.hints", count=hints)) if hinted else None
    return tag(f"span.answer.answer-{given}", sign, taken)


def class_table(exercises: Sequence[Exercise], results: Sequence[Result], words: Words) -> Content:
    def line(name: str, result: Result) -> list[Content]:
        given = marks(exercises, result)
        cells = (_cell(each, hints, words) for each, hints in zip(given, result.hints, strict=True))
        return [tag("bdi", name), f"{given.count(Mark.RIGHT)}/{len(given)}", *cells]

    head = [words("class.learner"), words("class.right"), *range(1, len(exercises) + 1)]
    columns = zip(*(marks(exercises, result) for result in results), strict=True)
    totals = (f"{column.count(Mark.RIGHT)}/{len(results)}" for column in columns)
    lines = [line(*learner) for learner in _by_name(results)]
    table = html_table(head, [*lines, [words("class.all"), "", *totals]])
    return [
        tag("div.class-table", table, tabindex=0, role="region", aria_label=words("class.table")),
        tag("p.small", words("class.legend")),
    ]


def _commonest_mistake(
    exercises: Sequence[Exercise], results: Sequence[Result], words: Words
) -> Content:
    """Wrong answers are the same mistake if they get the same explanation."""
    places: dict[Html, list[int]] = defaultdict(list)
    for (place, answer), count in wrong_answers(exercises, results).items():
        why = feedback.why(exercises[place], answer, words)
        label = view_of(exercises[place], words).label(answer)
        unexplained = tag("p", words("class.unexplained", answer=label, number=place + 1))
        told = tag("div", tag("p.small", words("class.told")), why) if why else unexplained
        places[told] += [place + 1] * count
    if not places:
        return tag("p", words("class.no_mistakes"))
    told, numbers = max(places.items(), key=lambda mistake: len(mistake[1]))
    distinct = sorted(set(numbers))
    where = words("class.questions", count=len(distinct), numbers=words.listing(map(str, distinct)))
    return tag("p.label", words("class.mistake", count=len(numbers), where=where)), told


def advice(exercises: Sequence[Exercise], results: Sequence[Result], words: Words) -> Html:
    repeat = None
    if found := lesson_to_repeat(exercises, results):
        lesson, count = found
        link = page_link(words(f"lesson_name.{lesson}"), lesson)
        repeat = tag(
            "p",
            tag("strong", words("class.repeat")),
            " ",
            link,
            ". ",
            words("class.because", count=count),
        )
    return tag("div.message.note", _commonest_mistake(exercises, results, words), repeat)


def key(exercises: Sequence[Exercise], words: Words) -> Html:
    def item(exercise: Exercise) -> Html:
        view = view_of(exercise, words)
        picture = view.answer_picture() or view.situation()
        return tag(
            "li", tag("p.label", view.question()), picture, feedback.answer_line(exercise, words)
        )

    return tag("ol.sheet", map(item, exercises))


def class_rows(
    exercises: Sequence[Exercise], results: Sequence[Result], words: Words
) -> Iterator[list[str | int]]:
    """For a spreadsheet: a learner to a row, and three columns to a question."""
    numbers, columns = range(1, len(exercises) + 1), ("mark", "answer", "hints")
    head = (words(f"class.csv.{column}", number=n) for n in numbers for column in columns)
    yield [words("class.learner"), words("class.csv.right"), *head]
    for name, result in _by_name(results):
        given = marks(exercises, result)
        line: list[str | int] = [name, given.count(Mark.RIGHT)]
        for exercise, each, answer, hints in zip(
            exercises, given, result.first, result.hints, strict=True
        ):
            label = view_of(exercise, words).label(answer) if each in ANSWERED else ""
            line += [words(f"class.mark.{each}"), label, hints]
        yield line
