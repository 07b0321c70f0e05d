"""An exercise as the reader meets it: the situation, the question and the working."""

from triominos.engine.figures import Figure
from triominos.engine.grid import corner_name
from triominos.engine.rules import RULE_SETS, Rules
from triominos.engine.scoring import Reason
from triominos.engine.tiles import Placement, Tile
from triominos.engine.turn import Turn
from triominos.engine.verdict import Verdict
from triominos.teaching.exercises import kinds
from triominos.teaching.exercises.kinds import Exercise
from triominos.views.board.gaps import gap_lines
from triominos.views.board.scene import Scene, figure
from triominos.views.controls import html_table
from triominos.views.markup import Content, Html, tag
from triominos.views.rules.rulebook import clauses
from triominos.views.text.endings import racks_and_sums
from triominos.views.text.ledger import example_names, scoreboard
from triominos.views.text.sums import rules_name, verdict_sum, why, worked_sum
from triominos.words import Words, signed


def question(exercise: Exercise, words: Words) -> str:
    match exercise:
        case kinds.Points(draws=draws) if draws:
            return words("question.drawn", count=draws)
        case kinds.Pass(draws=draws):
            if exercise.items[-1].name is Reason.PASS:
                return words("question.pass", count=draws)
            return words("question.ran_out", count=draws) if draws else words("question.empty")
        case kinds.EndPoints():
            name = words(f"example_name.{exercise.seat}")
            return f"{_ended(exercise, words)} {words('question.ending', name=name)}"
        case kinds.Winner():
            target = exercise.standings.target
            game = words("question.to_target" if target else "question.one_round", target=target)
            return f"{game} {_ended(exercise, words)} {words('question.winner')}"
    return words(f"question.{exercise.kind}")


def _ended(exercise: kinds.EndingQuestion, words: Words) -> str:
    if all(exercise.racks):
        return words("question.blocked")
    return words("question.out", name=words(f"example_name.{exercise.racks.index([])}"))


def which_rules(rules: Rules, words: Words) -> Html:
    """The rule set's name and, since nobody can know them, what its house rules say."""
    usual = clauses(RULE_SETS[rules.name], words)
    house = [
        f" {words(f'topic.{topic}')}: {text}"
        for topic, text in clauses(rules, words).items()
        if text != usual[topic]
    ]
    return tag("p.small", words("question.rules", name=rules_name(rules, words)), house)


def where_to_look(exercise: Exercise, words: Words) -> str:
    """The second hint. It leaves out whatever does not count under the exercise's rules."""
    rules, steps = exercise.rules, [exercise.kind]
    tile = "one_point" if rules.one_point_tiles else "value"
    match exercise:
        case kinds.Points(turn=turn):
            steps += [tile, "opening" if turn.opening else "bonus"]
            if turn.draws and rules.draw_penalty:
                steps.append("draws")
        case kinds.Slip():
            steps += [tile, "any_bonus", "draws" if rules.draw_penalty else "free_draws"]
        case kinds.Pass(draws=draws):
            steps = ["pass" if rules.draw_limit else "empty_pool"]
            if draws:
                steps.insert(0, "count_draws" if rules.draw_penalty else "free_draws")
        case kinds.EndPoints():
            steps.append("racks" if rules.count_racks else "no_racks")
    return " ".join(words(f"look.{step}") for step in steps)


def answer_label(exercise: Exercise, answer: str, words: Words) -> str:
    """An answer as its button has it."""
    match exercise:
        case kinds.Fit() if answer.isdigit():
            corner = words(f"corner.{corner_name(exercise.place.cell, int(answer))}")
            return words("answer.corner", corner=corner)
        case kinds.NameFigure() if answer != kinds.NO_FIT:
            return words(f"figure.{answer}")
        case kinds.Winner() if answer.isdigit():
            return words(f"example_name.{answer}")
        case kinds.Slip():
            return (
                words("answer.line", line=int(answer) + 1)
                if answer.isdigit()
                else words("answer.no_slip")
            )
        case kinds.StillOpen():
            return words(f"answer.open.{answer}")
        case kinds.GapQuestion():
            return words("answer.no_tile") if answer == kinds.NO_FIT else answer
        case kinds.Best():
            return words("board.tile", tile=Placement.parse(answer).tile)
        case kinds.Sum() if answer != kinds.NO_FIT:
            return words.say(int(answer))
    return words(f"answer.{answer}")


def verdict_on(exercise: Exercise, answer: str) -> Verdict | None:
    """The tile that shows, on the board, what an answer comes to."""
    match exercise:
        case kinds.Lay():
            return exercise.verdict
        case kinds.Best():
            return exercise.board.judge(answer, exercise.rules)
        case kinds.GapQuestion() if answer != kinds.NO_FIT:
            return exercise.verdict_on(Tile.parse(answer))
    return None


def scene(exercise: Exercise, answer: str | None) -> Scene | None:
    verdict = None if answer is None else verdict_on(exercise, answer)
    match exercise:
        case kinds.Lay():
            return Scene(exercise.board, verdict=verdict, asked=exercise.place)
        case kinds.Best():
            return Scene(exercise.board, verdict=verdict)
        case kinds.GapQuestion():
            return Scene(exercise.board, targets=[exercise.gap], verdict=verdict)
        case kinds.StillOpen():
            closed = answer == kinds.FITS and exercise.verdict.legal
            verdict = exercise.verdict if closed else None
            return Scene(exercise.board, targets=[exercise.gap], verdict=verdict)
    return None


def situation(exercise: Exercise, answer: str | None, words: Words) -> Content:
    """What is on the table. With an answer, the table shows the truth about it."""
    if found := scene(exercise, answer):
        return figure(found, words)
    if isinstance(exercise, kinds.Slip):
        return _sheet(exercise, words)
    if not isinstance(exercise, kinds.EndingQuestion):
        return None
    names = example_names(len(exercise.racks), words)
    solved = answer in exercise.solutions()
    racks = racks_and_sums(exercise.racks, names, exercise.rules if solved else None, words)
    if isinstance(exercise, kinds.Winner):
        before = tag("p.small", words("question.totals"))
        return tag("div.stack", before, scoreboard(names, exercise.totals, None), racks)
    return racks


def _turn(turn: Turn, words: Words) -> str:
    parts = [words("item.draw", count=turn.draws)] if turn.draws else []
    parts.append(words("item.pass") if turn.is_pass else f"{words('item.tile')} {turn.tile}")
    if turn.figure is not Figure.NONE:
        parts.append(words(f"item.{turn.figure}"))
    return ", ".join(parts)


def _sheet(exercise: kinds.Slip, words: Words) -> Html:
    head = [words(f"question.sheet.{column}") for column in ("line", "turn", "written")]
    lines = enumerate(exercise.lines, 1)
    return html_table(
        head, ((n, _turn(line.turn, words), signed(line.written)) for n, line in lines), "ledger"
    )


def _follow_up(exercise: kinds.ThinkAhead, move: Placement, words: Words) -> Content:
    """The richest figure that can come of a move, played out on the board."""
    found = exercise.follow_ups(move)
    if not found:
        return tag("p", words(f"follow_up.{exercise.kind}.nothing"))
    best, key = found[0], f"follow_up.{exercise.kind}.figure"
    said = words(key, tile=best.placement.tile, sum=verdict_sum(best, words))
    played = Scene(exercise.board.place(move), verdict=best, moving=True)
    return tag("p", said), tag("div.moving", figure(played, words))


def working(exercise: Exercise, answer: str, words: Words) -> Content:
    """The plain facts about an answer: the sum, or the rule that is broken."""
    verdict = verdict_on(exercise, answer)
    if isinstance(exercise, kinds.GapQuestion | kinds.StillOpen) and not verdict:
        return gap_lines(exercise.board, exercise.gap, words)
    if verdict and not verdict.legal:
        return tag("p", words.say(verdict.reason))
    if verdict and isinstance(exercise, kinds.ThinkAhead):
        return _follow_up(exercise, verdict.placement, words)
    if verdict:
        items = exercise.items if isinstance(exercise, kinds.Sum) else verdict.items
        sum_ = worked_sum(items, words, verdict.placement.corners)
        return tag("p.sum", sum_), tag("p", why(verdict, words))
    match exercise:
        case kinds.Sum():
            return tag("p.sum", worked_sum(exercise.items, words))
        case kinds.Winner(standings=standings):
            totals = zip(example_names(len(exercise.racks), words), standings.totals, strict=True)
            listed = words.listing(f"{name} {words.say(points)}" for name, points in totals)
            return tag("p.sum", words("question.final", totals=listed))
        case kinds.Slip() if answer.isdigit():
            turn = exercise.lines[int(answer)].turn
            corners = turn.tile if isinstance(turn.tile, Tile) else ()
            sum_ = worked_sum(turn.score(exercise.rules), words, corners)
            return tag("p.sum", f"{answer_label(exercise, answer, words)}: {sum_}")
    return None
