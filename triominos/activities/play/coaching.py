"""The coach's words."""

from triominos.activities.play.game_in_play import GameInPlay
from triominos.activities.play.state import PlayState
from triominos.engine.round import Sight
from triominos.engine.rules import Rules
from triominos.engine.tiles import Placement
from triominos.teaching import coach
from triominos.teaching.advantages import Why, bonus
from triominos.teaching.chances import chance_of_holding, unseen
from triominos.views.text.names import about
from triominos.views.text.sums import verdict_sum
from triominos.words import Words


def _facts(advice: coach.Advice, words: Words) -> dict[str, object]:
    _, closer, first, amount, against = advice.advantage
    facts: dict[str, object] = {"amount": amount, "against": against, "first": first and first.tile}
    if closer:
        facts |= {"tile": closer.placement.tile, "figure": words(f"coach.figure.{closer.figure}")}
    return facts


def _reason(advice: coach.Advice, rival: str, rules: Rules, words: Words) -> str:
    why = words(f"coach.why.{advice.advantage.why}", rival=words(rival), **_facts(advice, words))
    if not (later := advice.postponed):
        return why
    fewer = words("coach.fewer", count=later.points - advice.verdict.points)
    waits = "coach.bonus_waits" if bonus(later, rules) else "coach.tile_waits"
    return f"{why} {words(waits, fewer=fewer, tile=later.placement.tile)}"


def hint_words(sight: Sight, advice: coach.Advice | None, words: Words) -> str:
    if not advice:
        return words("coach.draw" if sight.can_draw else "coach.pass")
    verdict, rival = advice.verdict, advice.rival
    said = [words("coach.lay", tile=verdict.placement.tile, sum=verdict_sum(verdict, words))]
    earns_less = rival and sight.board.judge(rival, sight.rules).points > verdict.points
    if earns_less and not advice.postponed:
        said.append(words("coach.earns_less"))
    return " ".join([*said, _reason(advice, "coach.another_move", sight.rules, words)])


def move_made(game: GameInPlay, step: int, words: Words) -> str:
    """The move that led to this step. It gives nothing away about a better one."""
    move, name = game.moves[step - 1], game.names[game.movers[step - 1]]
    if not isinstance(move, Placement):
        return about(name, f"coach.made.{move}", words)
    points = game.before(step - 1).board.judge(move, game.rules).points
    return about(name, "coach.made.lay", words, tile=move.tile, points=points)


def better_words(better: coach.Advice, rules: Rules, words: Words) -> str:
    verdict, made = better.verdict, better.rival
    same_tile = isinstance(made, Placement) and made.tile == verdict.placement.tile
    key = "coach.better_place" if same_tile else "coach.better_tile"
    what = words(key, tile=verdict.placement.tile, sum=verdict_sum(verdict, words))
    return f"{what} {_reason(better, 'coach.move_made', rules, words)}"


def remark(state: PlayState, game: GameInPlay) -> str | None:
    """On the viewer's last move. During play the coach speaks up only about a figure."""
    words, step = state.words, game.last_by_a_person
    if not state.coached or step is None or game.movers[step] != state.viewer(game):
        return None
    sight = game.before(step).sight()
    if not (criticism := coach.criticism(sight, game.moves[step])):
        return None
    better, facts = criticism.better, _facts(criticism.better, words)
    if better.advantage.why is Why.CLOSES:
        return words("coach.missed", points=better.verdict.points, **facts)
    if better.advantage.why is Why.SAFER:
        following = (sight.seat + 1) % len(game.names)
        chance = chance_of_holding(1, len(unseen(sight)), sight.rack_sizes[following])
        name = game.names[following]
        return words("coach.left_open", name=name, chance=round(100 * chance), **facts)
    return None
