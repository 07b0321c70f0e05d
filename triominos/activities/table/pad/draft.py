"""The turn that is being tapped in. Its value, or its tile's third number, completes it."""

from triominos.engine.figures import Figure
from triominos.engine.formats import Table, expect, one_of, only_keys
from triominos.engine.pad import Pad, Sheet
from triominos.engine.rules import check_whole
from triominos.engine.tiles import NUMBERS, Tile


class Draft:
    """Changes `taps` in place; that table is what is saved."""

    def __init__(self, taps: Table, sheet: Sheet) -> None:
        self.taps, self.sheet, self.rules = taps, sheet, sheet.tally.rules

    @staticmethod
    def checked(taps: Table, pad: Pad) -> Table:
        only_keys(
            expect("draft", taps, dict), [], ["seat", "figure", "draws", "numbers", "by_tile"]
        )
        check_whole("seat", taps.get("seat", 0), 0, len(pad.names) - 1)
        check_whole("draws", taps.get("draws", 0), 0, pad.rules.most_draws)
        one_of("figure", taps.get("figure", "none"), list(Figure))
        check_whole("numbers", len(expect("numbers", taps.get("numbers", []), list)), 0, 2)
        for number in taps.get("numbers", []):
            check_whole("numbers", number, 0, max(NUMBERS))
        return taps

    @property
    def seat(self) -> int:
        return int(self.taps.get("seat", self.sheet.tally.seat))

    @property
    def draws(self) -> int:
        return int(self.taps.get("draws", 0))

    @property
    def most_draws(self) -> int:
        return min(self.rules.most_draws, self.sheet.tally.pool)

    @property
    def round_seems_over(self) -> bool:
        return self.sheet.tally.must_settle and "seat" not in self.taps

    @property
    def needs_tile(self) -> bool:
        """A value alone cannot show whether the opening tile is a triple."""
        return not self.sheet.opened and self.rules.triple_bonus > 0

    @property
    def tile(self) -> str | None:
        numbers = self.taps.get("numbers", [])
        return str(Tile(*numbers)) if len(numbers) == 3 else None

    def change(self, part: str, value: str = "") -> None:
        """Tapping a pressed figure or number of draws again takes it back."""
        if part == "number":
            self.taps.setdefault("numbers", []).append(int(value))
            return
        wanted: object = value if part == "figure" else part == "by_tile" or int(value)
        if part == "by_tile":
            self.taps.pop("numbers", None)
        if self.taps.pop(part, None) != wanted or part == "seat":
            self.taps[part] = wanted

    def laying(self, tile: int | str) -> Table:
        extras = {key: self.taps[key] for key in ("figure", "draws") if self.taps.get(key)}
        return {"seat": self.seat, "tile": tile, **extras}

    def passing(self) -> Table:
        """Nobody may pass while they can still draw, so a pass includes those draws."""
        return {"seat": self.seat, "draws": self.most_draws}
