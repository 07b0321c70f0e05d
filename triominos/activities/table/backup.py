"""Saves everything on the device as one file, and takes such a file in again."""

from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.core.actions import Action, Fields
from triominos.activities.core.base import Activity, transient
from triominos.activities.table.restoring import Outcome, Step, restore
from triominos.boundary import Wants
from triominos.documents.backup import kind_of, read_backup, read_device, write_backup
from triominos.documents.catalogue import BACKUP
from triominos.documents.score_pad import read_date
from triominos.engine.errors import IllegalAction
from triominos.views.controls import device_field, file_button, form, message, row, submit
from triominos.views.markup import Content, Html, tag


@dataclass
class Backup(Activity):
    wants: ClassVar[Wants] = {"everything": True}

    saved: tuple[str, ...] = transient(())
    restored: tuple[Step, ...] = transient(())

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        return []

    def on_save(self, device: Fields) -> None:
        if not (documents := read_device(device["stored"])):
            raise IllegalAction("nothing_stored")
        name = f"triominos-backup-{read_date(device['today'])}.json"
        self.download(name, "application/json", write_backup(documents))
        self.saved = tuple(documents)

    def on_restore(self, sent: Fields) -> None:
        backup, device = read_backup(sent["file"]), read_device(sent["stored"])
        if not backup:
            raise IllegalAction("empty_backup")
        self.restored = tuple(restore(device, backup))
        self.effects["restore"] = [
            (name, device.get(name), text) for name, _, text in self.restored if text is not None
        ]

    def _sentence(self, key: str, names: list[str]) -> Html | None:
        kinds = dict.fromkeys(self.words(f"backup.kind.{kind_of(n) or 'unknown'}") for n in names)
        if not kinds:
            return None
        return tag("p", self.words(f"backup.{key}", what=self.words.listing(kinds)))

    def _report(self) -> Html | None:
        if self.saved:
            return message(self._sentence("saved", list(self.saved)), tone="good", show=True)
        if not self.restored:
            return None
        lines = (
            self._sentence(
                outcome, [each.name for each in self.restored if each.outcome is outcome]
            )
            for outcome in Outcome
        )
        whole = all(each.outcome in (Outcome.ADDED, Outcome.THERE) for each in self.restored)
        return message(lines, tone="good" if whole else "note", show=True)

    def view(self) -> Content:
        words = self.words
        return [
            form(
                "save", device_field("stored"), device_field("today"), submit(words("backup.save"))
            ),
            row(file_button(words("backup.restore"), "restore", BACKUP.limit, fill="stored")),
            self._report(),
            tag(
                "div.stack", tag("p.small", words("backup.damaged")), data_damaged=True, hidden=True
            ),
        ]
