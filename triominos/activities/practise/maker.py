"""Turn positions into questions, and keep them in named sets."""

import re
from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.core.actions import Action, Fields, pick_option, stale
from triominos.activities.core.base import Codec, remembered
from triominos.activities.core.stored import StoredWithUndo
from triominos.activities.practise import maker_screens
from triominos.boundary import Wants
from triominos.documents.formats import Json
from triominos.documents.position import is_position, read_position
from triominos.engine.errors import FormatError
from triominos.engine.tiles import as_tiles, spaced
from triominos.teaching.exercises import own
from triominos.teaching.exercises.files import read_text
from triominos.teaching.exercises.own import QuestionSet
from triominos.teaching.exercises.sharing import set_file, set_link
from triominos.views.controls import row
from triominos.views.markup import Content, tag

EMPTY = QuestionSet("", [])
SETS = Codec(lambda sets: [QuestionSet(*each) for each in sets], list)


@dataclass
class QuestionMaker(StoredWithUndo):
    """The first of the sets is the open one. A draft with an id replaces that question."""

    wants: ClassVar[Wants] = {"link": True, "keep": "question-sets"}

    sets: list[QuestionSet] = remembered([EMPTY], SETS, undoable=True)
    draft: Json | None = remembered(None)

    @property
    def asked(self) -> list[Json]:
        return self.sets[0].definitions

    def document(self) -> str:
        return own.write_sets(self.sets)

    def restore(self, text: str) -> None:
        self.sets = own.read_sets(text) or [EMPTY]

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        return []

    def _keep(self, sets: list[QuestionSet], what: str) -> None:
        """Only the open set may be blank, and it must still make a link."""
        first, *others = sets or [EMPTY]
        self.sets = [own.checked_set(*first), *(each for each in others if each != EMPTY)]
        if len(self.sets) > own.MOST_SETS:
            raise FormatError("own.too_many_sets", limit=own.MOST_SETS)
        set_link(first)
        self.name_step(f"own.did.{what}")
        self.save()

    def _change(self, definitions: list[Json], what: str) -> None:
        self._keep([self.sets[0]._replace(definitions=definitions), *self.sets[1:]], what)

    def _place_of(self, question_id: str) -> int:
        ids = [definition["id"] for definition in self.asked]
        return ids.index(pick_option(question_id, ids))

    # One question

    def on_link(self, link: str) -> None:
        if is_position(link):
            self.draft = own.draft_from(read_position(link))

    def on_edit(self, question_id: str) -> None:
        self.draft = dict(self.asked[self._place_of(question_id)])
        if "rack" in self.draft:
            self.draft["rack"] = spaced(as_tiles(self.draft["rack"]))

    def on_kind(self, kind: str) -> None:
        if not self.draft or self.draft["kind"] not in own.ASKABLE:
            raise stale()
        self.draft["kind"] = pick_option(kind, own.ASKABLE)

    def on_keep(self, typed: Fields) -> None:
        if not self.draft:
            raise stale()
        draft = self.draft | {"point": typed["point"].strip()}
        if draft["kind"] == "best":
            draft["rack"] = spaced(as_tiles(typed["rack"]))
        question = own.question_from(draft)
        if any(old["id"] == draft.get("id") for old in self.asked):
            edited = [question if old["id"] == draft["id"] else old for old in self.asked]
            self._change(edited, "edit")
        else:
            self._change([*self.asked, question], "add")
        self.on_cancel()

    def on_cancel(self) -> None:
        self.draft, self.effects["link"] = None, ""

    def on_up(self, question_id: str) -> None:
        place, asked = self._place_of(question_id), list(self.asked)
        asked.insert(max(place - 1, 0), asked.pop(place))
        self._change(asked, "move")

    def on_down(self, question_id: str) -> None:
        place, asked = self._place_of(question_id), list(self.asked)
        asked.insert(place + 1, asked.pop(place))
        self._change(asked, "move")

    def on_remove(self, question_id: str) -> None:
        place = self._place_of(question_id)
        self._change(self.asked[:place] + self.asked[place + 1 :], "remove")

    # A whole set

    def on_name(self, typed: Fields) -> None:
        title = " ".join(typed["title"].split())
        self._keep([self.sets[0]._replace(title=title), *self.sets[1:]], "name")

    def on_new(self) -> None:
        self._keep([EMPTY, *self.sets], "new")

    def on_switch(self, place: int) -> None:
        sets = list(self.sets)
        chosen = sets.pop(pick_option(place, range(len(sets))))
        self._keep([chosen, *sets], "switch")

    def on_delete(self) -> None:
        self._keep(self.sets[1:], "delete")

    def on_import(self, text: str) -> None:
        found = read_text(text, self.words("own.this_file"), "", self.language)
        self._keep([QuestionSet(*found), *self.sets], "import")

    def on_export(self) -> None:
        if not self.asked:
            raise stale()
        name = "-".join(re.findall(r"\w+", self.sets[0].title.lower())) or "triominos"
        self.download(f"{name}.toml", "application/toml", set_file(self.sets[0]))

    def view(self) -> Content:
        words = self.words
        if self.draft:
            screen = maker_screens.draft_screen(self.draft, self.sets, words)
        else:
            history = row(self.undo_button(), self.redo_button()), self.reversal_note()
            offers_undo = self.done or self.undone
            screen = maker_screens.set_screen(self.sets, history if offers_undo else None, words)
        return tag("div.stack.maker", screen, data_no_slide=True)
