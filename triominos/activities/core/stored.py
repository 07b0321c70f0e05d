"""An activity whose game is kept on the device."""

from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.core.base import Activity, compact
from triominos.engine.errors import TriominosError
from triominos.engine.formats import Format, Table


@dataclass
class StoredActivity(Activity):
    stored_as: ClassVar[Format]

    def document(self) -> Table:
        raise NotImplementedError

    def restore(self, document: Table) -> None:
        """Take a stored document, or raise before changing anything."""
        raise NotImplementedError

    def standings(self) -> list[tuple[str, int]]:
        raise NotImplementedError

    def on_resume(self, text: str) -> None:
        try:
            self.restore(self.stored_as.read_json(text))
        except TriominosError as error:
            self.effects["unreadable"] = "newer" if error.cause == "newer" else "damaged"

    def save(self) -> None:
        self.effects["save"] = compact(self.stored_as.header | self.document())
        self.effects["glance"] = [(name, self.words.say(n)) for name, n in self.standings()]

    def download(self, name: str, kind: str, text: str) -> None:
        self.effects["download"] = {"name": name, "type": f"{kind};charset=utf-8", "text": text}
