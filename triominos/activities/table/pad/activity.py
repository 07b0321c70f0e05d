"""What each tap on the score pad does."""

from dataclasses import dataclass, replace

from triominos.activities.core.actions import Action, Fields, pick_option, stale, whole
from triominos.activities.core.rules_form import caught_up, read_rules
from triominos.activities.table.pad import forms, keypad, racks_form, screens, seating
from triominos.activities.table.pad.jottings import TakesJottings
from triominos.activities.table.pad.lines import LineId, find_line
from triominos.activities.table.pad.state import Screen
from triominos.activities.table.players import read_players
from triominos.documents.backup import pads_in
from triominos.documents.links import RULES_FIELDS, read_link, rules_in_link
from triominos.documents.score_pad import Draft, read_date, stored_pad, write_pad_file
from triominos.engine.errors import IllegalAction, TriominosError
from triominos.engine.figures import Figure
from triominos.engine.names import read_names
from triominos.engine.pad.game import Pad
from triominos.engine.pad.written import Adjustment
from triominos.engine.rules import Rules, on_sheet
from triominos.engine.tiles import Tile
from triominos.engine.turn import Turn
from triominos.views.markup import Content
from triominos.views.text.spreadsheet import as_csv


@dataclass
class ScorePad(TakesJottings):
    def view(self) -> Content:
        return screens.view(self)

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        return [action for action in available if action.name in ("sheet", "recall") and not depth]

    def refused(self, form: str, typed: Fields, error: TriominosError) -> None:
        if form in ("begin", "rules", "racks", "totals", "correct", "insert", "adjust", "names"):
            unlikely = error.cause == racks_form.UNLIKELY
            self.typed = racks_form.asked_again(typed) if unlikely else Fields(typed, sure="")

    def _back_to_game(self) -> None:
        self.screen, self.correcting, self.entered = Screen.GAME, None, True

    def _corrected(self, pad: Pad, what: str, **facts: str | int) -> None:
        """Whatever has been tapped for the turn in hand stays, as far as it still can."""
        self.game = pad
        if not self.asks_for_racks:
            self.game = pad = pad.continued()
        if not (scored := pad.in_play):
            self.clear_draft()
            self.ending = False
        else:
            figure = self.draft.figure if scored.tally.opened else Figure.NONE
            draws = min(self.draft.draws, scored.tally.most_draws)
            numbers = tuple(n for n in self.draft.numbers if n in pad.rules.tile_set.numbers)
            self.draft = self.draft._replace(draws=draws, figure=figure, numbers=numbers)
        if self.listed not in range(len(pad.rounds)):
            self.listed = None
        self.name_step(f"pad.did.{what}", **facts)
        self._back_to_game()
        self.save()

    def _entered(self, pad: Pad, what: str, **facts: str | int) -> None:
        self.clear_draft()
        self.ending, self.listed = False, None
        self._corrected(pad, what, **facts)

    def on_undo(self) -> None:
        super().on_undo()
        self.listed = None
        self._back_to_game()

    def on_redo(self) -> None:
        super().on_redo()
        self.listed = None
        self._back_to_game()

    def on_screen(self, name: str) -> None:
        screen = Screen(pick_option(name, list(Screen)))
        if screen is Screen.EARLIER:
            self.earlier_games()
        self._back_to_game()
        self.screen, self.invited = screen, []
        self.linked, self.effects["link"] = None, ""

    def on_list(self, index: int | None) -> None:
        self.listed = pick_option(index, [None, *range(len(self.pad.rounds))])

    # Games

    def on_link(self, link: str) -> None:
        fields = read_link(link, ("players", *RULES_FIELDS))
        players = fields.get("players")
        self.invited = read_names(players, self.words("setup.nameless")) if players else []
        self.follow(rules_in_link(fields, self.ours))
        self.screen = Screen.NEW

    def on_begin(self, typed: Fields) -> None:
        names = read_players(typed["players"], self.words)
        rules, round_limit = read_rules(caught_up(typed, self.rules), self.words)
        started = read_date(typed["today"]) if typed["today"] else None
        pad = Pad(tuple(names), rules, round_limit, tuple(range(len(names))), started=started)
        self._open(pad.with_round(0) if names == self.invited else pad, "begin")

    def on_import(self, text: str) -> None:
        pad, *others = pads_in(text, self.words("setup.nameless"))
        self._open(pad, "open")
        if others:
            self.add_earlier(others)

    def on_reopen(self, place: int) -> None:
        text = self.earlier_games()[pick_option(place, range(self.earlier_count))]
        self._open(stored_pad(text), "open", place=place)

    def _open(self, pad: Pad, what: str, **facts: int) -> None:
        self.open_game(pad, facts.get("place"))
        self.invited, self.linked, self.effects["link"] = [], None, ""
        self._entered(pad, what, **facts)

    def on_sheet(self, name: str) -> None:
        if self.screen is not Screen.RULES:
            super().on_sheet(name)
            return
        self._change_rules(on_sheet(self.pad.rules, name), self.pad.round_limit)
        self.screen = Screen.RULES

    def on_rules(self, typed: Fields) -> None:
        self._change_rules(*read_rules(typed, self.words))

    def _change_rules(self, rules: Rules, round_limit: int | None) -> None:
        self._corrected(self.pad.with_rules(rules, round_limit), "rules")

    def on_export(self) -> None:
        self.download("triominos-scores.json", "application/json", write_pad_file(self.pad))

    def on_spreadsheet(self, device: Fields) -> None:
        text = as_csv(self.pad, self.words, device["decimal"])
        self.download("triominos-scores.csv", "text/csv", text)

    # Players

    def on_names(self, typed: Fields) -> None:
        self._corrected(seating.with_names(self.pad, typed, self.words), "players")

    def _reseat(self, seats: list[int]) -> None:
        self._corrected(self.pad.with_players(self.pad.names, seats), "players")
        self.screen, self.entered = Screen.PLAYERS, False

    def on_move_up(self, seat: int) -> None:
        seats = list(self.pad.seating)
        place = seats.index(pick_option(seat, seats[1:]))
        seats.insert(place - 1, seats.pop(place))
        self._reseat(seats)

    def on_leave(self, seat: int) -> None:
        pick_option(seat, self.pad.seating)
        self._reseat([other for other in self.pad.seating if other != seat])

    def on_rejoin(self, seat: int) -> None:
        away = [other for other in range(len(self.pad.names)) if other not in self.pad.seating]
        self._reseat([*self.pad.seating, pick_option(seat, away)])

    def on_start_draw(self, device: Fields) -> None:
        self.start_draw = device["chance"]

    # The turn in hand

    def on_starter(self, seat: int) -> None:
        pad = self.pad.with_round(pick_option(seat, self.pad.seating))
        self._entered(pad, "starter", name=pad.names[seat])
        self.write_noted()

    def _tapped(self, draft: Draft, what: str) -> None:
        self.draft = draft
        self.name_step(f"pad.did.{what}")
        self.save()

    def on_draws(self, draws: int) -> None:
        """Tapping the pressed key again takes it back."""
        pick_option(draws, range(1, self.tally.most_draws + 1))
        self._tapped(self.draft._replace(draws=0 if draws == self.draft.draws else draws), "draws")

    def on_draw_more(self) -> None:
        draws = min(max(self.draft.draws, keypad.DRAW_KEYS) + 1, self.tally.most_draws)
        self._tapped(self.draft._replace(draws=draws), "draws")

    def on_pool_empty(self) -> None:
        self.tally.check_playing()
        self._tapped(self.draft._replace(pool_empty=not self.draft.pool_empty), "pool_empty")

    def on_figure(self, name: str) -> None:
        figure = Figure(pick_option(name, list(Figure) if self.tally.opened else []))
        wanted = Figure.NONE if figure is self.draft.figure else figure
        self._tapped(self.draft._replace(figure=wanted), "figure")

    def on_seat(self, seat: int) -> None:
        self._tapped(self.draft._replace(seat=pick_option(seat, self.tally.order)), "seat")

    def on_by_tile(self) -> None:
        self._tapped(self.draft._replace(by_tile=not self.draft.by_tile, numbers=()), "by_tile")

    def on_number(self, number: int) -> None:
        tile_set = self.tally.rules.tile_set
        numbers = (*self.draft.numbers, pick_option(number, tile_set.numbers))
        if len(numbers) == 3:
            self._lay(tile_set.tile(numbers))
        else:
            self._tapped(self.draft._replace(numbers=numbers), "number")

    def on_value(self, value: int) -> None:
        self._lay(value)

    def on_laid(self) -> None:
        self._lay(None)

    def _lay(self, tile: Tile | int | None) -> None:
        draft, seat = self.draft, keypad.whose_turn(self.draft, self.tally)
        turn = Turn(seat=seat, draws=draft.draws, tile=tile, unvalued=tile is None)
        self._take(replace(turn, figure=draft.figure))

    def on_pass(self) -> None:
        self._take(keypad.passing_turn(self.draft, self.tally))

    def _take(self, turn: Turn) -> None:
        """This takes the place of any noted turn that was refused."""
        pad = self.pad.with_turn(turn)
        points = pad.scored[-1].lines[-1].points
        self.draft = self.draft._replace(noted=self.draft.noted[1:])
        self._entered(pad, "turn", name=pad.names[turn.seat], points=points)
        if self.draft.noted:
            self.write_noted()

    def on_bonus(self, name: str) -> None:
        """For the turn just entered. Tapping the pressed key again takes it back."""
        pad, figure = self.pad, Figure(pick_option(name, list(Figure)))
        if not (turn := keypad.tile_just_laid(pad)):
            raise stale()
        turn = replace(turn, figure=Figure.NONE if figure is turn.figure else figure)
        pad = pad.with_line(len(pad.rounds) - 1, len(pad.rounds[-1].lines) - 1, turn)
        self._corrected(pad, "bonus", name=pad.names[turn.seat])

    def on_adjust(self, typed: Fields) -> None:
        adjustment = forms.read_adjustment(typed, self.pad, self.words)
        self.listed = None
        self._corrected(self.pad.with_adjustment(adjustment), "adjust")

    # The end of a round

    def on_end_round(self) -> None:
        self.tally.check_playing()
        self.ending = True
        self._corrected(self.pad, "end_round")

    def on_play_on(self) -> None:
        """The count may say that the round is over, but the scorekeeper knows better."""
        self.draft = self.draft._replace(seat=keypad.whose_turn(self.draft, self.tally))
        self.ending = False
        self._corrected(self.pad, "play_on")

    def on_racks(self, typed: Fields) -> None:
        self.tally.check_playing()
        pad, index = self.pad, len(self.pad.rounds) - 1
        if typed["out"]:
            pad = pad.with_finisher(whole(typed["out"]))
        racks = racks_form.read_racks(typed, pad, index, self.words)
        self._entered(pad.with_racks(index, racks), "ending", round=index + 1)

    def on_totals(self, typed: Fields) -> None:
        totals = forms.read_totals(typed, self.pad, self.pad.seating, self.words)
        pad = self.pad.with_paper_round(totals)
        self._entered(pad, "ending", round=len(pad.rounds))

    # Corrections

    def on_edit(self, line: str) -> None:
        self._back_to_game()
        self.correcting = find_line(self.pad, line)

    def _open_line(self) -> LineId:
        if not self.correcting:
            raise IllegalAction("changed_elsewhere")
        return self.correcting

    def on_correct(self, typed: Fields) -> None:
        (index, number), pad, words = self._open_line(), self.pad, self.words
        written = pad.rounds[index]
        if number is not None and isinstance(written.every_line[number], Adjustment):
            pad = pad.with_line(index, number, forms.read_adjustment(typed, pad, words))
        elif number is not None:
            pad = pad.with_line(index, number, forms.read_turn(typed, pad, words))
        elif written.totals:
            pad = pad.with_totals(index, forms.read_totals(typed, pad, written.order, words))
        else:
            pad = pad.with_racks(index, racks_form.read_racks(typed, pad, index, words))
        self._corrected(pad, "correct", round=index + 1)

    def on_forgotten(self, line: str) -> None:
        """`line` is where the turn is likely to belong."""
        self.on_edit(line)
        if not self.pad.rounds[self._open_line().round].turns:
            raise stale()
        self.screen = Screen.INSERT

    def on_insert(self, typed: Fields) -> None:
        index = self._open_line().round
        pad = forms.with_forgotten_turn(typed, self.pad, index, self.words)
        self.draft = self.draft._replace(seat=None)
        self._corrected(pad, "insert", round=index + 1)

    def on_remove(self) -> None:
        (index, number), pad = self._open_line(), self.pad
        if number is not None:
            pad = pad.without_line(index, number)
        elif pad.rounds[index].totals:
            pad = pad.without_round(index)
        else:
            pad = pad.with_racks(index, None)
            # Ask for the racks again, of everyone who was there when the round ended.
            self.ending = self.ending or index == len(pad.rounds) - 1
        self._corrected(pad, "remove", round=index + 1)
