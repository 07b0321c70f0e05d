"""The coach's words."""

from triominos.activities.play.game_in_play import GameInPlay
from triominos.documents.dispute import Dispute, write_dispute
from triominos.engine.round import Sight
from triominos.engine.tiles import Placement
from triominos.teaching import coach
from triominos.views.controls import button, page_link, row
from triominos.views.markup import Content, Html, tag
from triominos.views.sums import verdict_sum
from triominos.words import Words


def hint_words(sight: Sight, advice: coach.Hint | None, words: Words) -> str:
    if not advice:
        return words("coach.draw" if sight.can_draw else "coach.pass")
    verdict = advice.verdict
    lay = words("coach.lay", tile=verdict.placement.tile, sum=verdict_sum(verdict, words))
    return f"{lay} {words(f'coach.why.{advice.why}')}"


def remarks(sitting: GameInPlay, step: int, words: Words) -> list[Html]:
    """What a move missed, and what it left open."""
    sight, move, said = sitting.before(step).sight(), sitting.moves[step], []
    if better := coach.missed(sight, move):
        facts = {"tile": better.placement.tile, "figure": words(f"item.{better.figure}")}
        said.append(words("coach.missed", **facts, points=better.points))
    following = sitting.names[(sight.seat + 1) % len(sitting.names)]
    for opening in coach.left_open(sight, move)[:2] if isinstance(move, Placement) else []:
        facts = {"tile": opening.tile, "figure": words(f"item.{opening.figure}")}
        said.append(
            words("coach.left_open", **facts, name=following, chance=round(100 * opening.chance))
        )
    return [tag("p", remark) for remark in said]


def costliest_moments(sitting: GameInPlay, words: Words) -> Content:
    seats = sitting.people or range(len(sitting.names))
    moments = coach.costliest(sitting.before(0), sitting.moves, seats)

    def told(moment: coach.Moment) -> Html:
        before, better = sitting.before(moment.step), moment.better
        link = write_dispute(Dispute(before.board, better.placement, sitting.rules))
        text = words(
            "coach.moment",
            step=moment.step + 1,
            name=sitting.names[before.seat],
            count=moment.cost,
            tile=better.placement.tile,
            sum=verdict_sum(better, words),
        )
        return tag(
            "div.message.note",
            tag("p", text),
            row(
                button(words("coach.show"), "review", moment.step + 1),
                page_link(words("coach.to_referee"), f"referee#{link}", "button"),
            ),
        )

    title = tag("p.label", words("coach.costliest" if moments else "coach.faultless"))
    return title, map(told, moments)
