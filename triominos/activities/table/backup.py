"""Saves everything on the device as one file, and takes such a file in again."""

from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.core.actions import Action, Fields, pick_option
from triominos.activities.core.base import Activity, Codec, remembered, transient
from triominos.activities.table.copies import SOURCES, Copies, side_by_side
from triominos.activities.table.restoring import Outcome, restore_file
from triominos.boundary import Wants
from triominos.documents.backup import kind_of, read_device, write_backup
from triominos.documents.catalogue import BACKUP
from triominos.documents.score_pad import read_date
from triominos.engine.errors import IllegalAction
from triominos.views.controls import device_field, file_button, form, message, row, submit
from triominos.views.markup import Content, Html, tag

COPIES = Codec(lambda found: list(map(Copies._make, found)), list)


@dataclass
class Backup(Activity):
    """Nothing is said to be restored until the device has answered that it is stored."""

    wants: ClassVar[Wants] = {"everything": True}
    assumes: ClassVar[tuple[str, ...]] = ()

    outcomes: list[tuple[str, str]] = remembered([])  # by a document's name
    to_choose: list[Copies] = remembered([], COPIES)
    storing: bool = remembered(False)
    reporting: bool = transient(False)  # whether the outcomes are news
    saved: tuple[str, ...] = transient(())
    not_changed: bool = transient(False)

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        return []

    def on_save(self, device: Fields) -> None:
        if not (documents := read_device(device["stored"])):
            raise IllegalAction("nothing_stored")
        name = f"triominos-backup-{read_date(device['today'])}.json"
        self.download(name, "application/json", write_backup(documents))
        self.saved = tuple(documents)

    def on_restore(self, sent: Fields) -> None:
        device = read_device(sent["stored"])
        steps = restore_file(device, sent["file"])
        self.outcomes = [(name, outcome) for name, outcome, _ in steps]
        self.to_choose = [
            Copies(name, {"device": device[name], "file": text})
            for name, outcome, text in steps
            if outcome is Outcome.DIFFERS
        ]
        added = [step for step in steps if step.outcome is Outcome.ADDED]
        if added:
            self.effects["restore"] = [(name, device.get(name), text) for name, _, text in added]
        self.storing, self.reporting = bool(added), not added

    def on_choose(self, choice: str) -> None:
        source, _, name = choice.partition(" ")
        names = [copies.name for copies in self.to_choose]
        copies = self.to_choose[place := names.index(pick_option(name, names))]
        if pick_option(source, SOURCES) != copies.in_use:
            self.effects["restore"] = [(name, copies.texts[copies.in_use], copies.texts[source])]
            self.to_choose[place] = copies._replace(in_use=source)

    def on_restored(self, failed: str) -> None:
        """The device names the documents that it could not store."""
        names = failed.split()
        self.storing, self.reporting = False, self.storing
        self.outcomes = [
            (name, Outcome.NOT_STORED if name in names and outcome == Outcome.ADDED else outcome)
            for name, outcome in self.outcomes
        ]
        for place, copies in enumerate(self.to_choose):
            if copies.name in names:
                self.to_choose[place], self.not_changed = copies._replace(in_use=copies.other), True

    def _sentence(self, key: str, names: list[str]) -> Html | None:
        kinds = dict.fromkeys(self.words(f"backup.kind.{kind_of(n) or 'unknown'}") for n in names)
        if not kinds:
            return None
        return tag("p", self.words(f"backup.{key}", what=self.words.listing(kinds)))

    def _report(self) -> Content:
        words = self.words
        if self.storing:
            return tag("p.small", words("backup.storing"))
        if not self.outcomes:
            return None
        lines = (
            self._sentence(outcome, [name for name, found in self.outcomes if found == outcome])
            for outcome in Outcome
        )
        whole = all(outcome in (Outcome.ADDED, Outcome.THERE) for _, outcome in self.outcomes)
        show = "start" if self.to_choose and self.reporting else self.reporting
        return [
            tag("div", message(lines, tone="good" if whole else "note"), data_show=show),
            (side_by_side(copies, words) for copies in self.to_choose),
            message(tag("p", words("backup.not_changed")), tone="bad")
            if self.not_changed
            else None,
        ]

    def view(self) -> Content:
        words = self.words
        saved = self._sentence("saved", list(self.saved))
        return [
            form(
                "save", device_field("stored"), device_field("today"), submit(words("backup.save"))
            ),
            message(saved, tone="good", show=True) if saved else None,
            row(file_button(words("backup.restore"), "restore", BACKUP.limit, fill="stored")),
            self._report(),
            tag(
                "div.stack", tag("p.small", words("backup.damaged")), data_damaged=True, hidden=True
            ),
        ]
