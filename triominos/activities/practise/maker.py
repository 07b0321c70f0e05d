"""Turn positions into questions, and keep them in named sets."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.core.actions import Action, Fields, pick_option, stale
from triominos.activities.core.base import Codec, remembered
from triominos.activities.core.stored import StoredWithUndo
from triominos.activities.practise import maker_screens
from triominos.boundary import Wants
from triominos.documents.formats import Json
from triominos.documents.position import is_position, read_position
from triominos.documents.question_sets import BLANK, MOST_SETS, KeptSet, read_sets, write_sets
from triominos.engine.errors import FormatError, TriominosError
from triominos.engine.tiles import as_tiles, spaced
from triominos.teaching.exercises import own
from triominos.teaching.exercises.sharing import read_set_file, set_file, set_link
from triominos.views.controls import row
from triominos.views.markup import Content, tag

SETS = Codec(lambda sets: [KeptSet(*each) for each in sets], list)


@dataclass
class QuestionMaker(StoredWithUndo):
    """The first of the sets is the open one. A draft with an id replaces that question."""

    wants: ClassVar[Wants] = {"link": True, "keep": "question-sets"}
    assumes: ClassVar[tuple[str, ...]] = ()

    sets: list[KeptSet] = remembered([BLANK], SETS, undoable=True)
    draft: Json | None = remembered(None)
    naming: bool = remembered(False)

    @property
    def asked(self) -> list[Json]:
        return self.sets[0].definitions

    def document(self) -> str:
        return write_sets(self.sets)

    def restore(self, text: str) -> None:
        """A damaged set is left out, and the others open."""
        stored, sound = read_sets(text), []
        for kept in stored:
            with suppress(TriominosError):
                own.check_kept(kept)
                sound.append(kept)
        if stored and not sound:
            raise FormatError("missing_key", name="sets")
        self.sets = sound or [BLANK]
        if sound != stored:
            self.effects["unreadable"] = "partly_damaged"
            self.save()

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        return []

    def _keep(self, sets: list[KeptSet], what: str) -> None:
        """Only the open set may be blank, and it must still make a link."""
        first, *others = sets or [BLANK]
        own.check_kept(first)
        self.sets, self.naming = [first, *(each for each in others if each != BLANK)], False
        if len(self.sets) > MOST_SETS:
            raise FormatError("own.too_many_sets", limit=MOST_SETS)
        set_link(own.in_one_language(first, self.language))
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
        self.draft = own.draft_of(self.asked[self._place_of(question_id)], self.language)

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
        asked = list(self.asked)
        if draft.get("id") in [old["id"] for old in asked]:
            place = self._place_of(draft["id"])
            asked[place] = own.edited(asked[place], draft, self.language)
            self._change(asked, "edit")
        else:
            self._change([*asked, own.question_from(draft)], "add")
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

    def on_rename(self) -> None:
        self.naming = True

    def on_name(self, typed: Fields) -> None:
        name = " ".join(typed["title"].split()) or self.words("own.untitled")
        title = own.rewritten(self.sets[0].title, name, self.language)
        self._keep([self.sets[0]._replace(title=title), *self.sets[1:]], "name")

    def on_new(self) -> None:
        self._keep([BLANK, *self.sets], "new")

    def on_switch(self, place: int) -> None:
        sets = list(self.sets)
        chosen = sets.pop(pick_option(place, range(len(sets))))
        self._keep([chosen, *sets], "switch")

    def on_delete(self) -> None:
        self._keep(self.sets[1:], "delete")

    def on_import(self, text: str) -> None:
        found = read_set_file(text, self.words("own.this_file"), self.language)
        self._keep([found, *self.sets], "import")

    def on_export(self) -> None:
        if not self.asked:
            raise stale()
        title = own.in_one_language(self.sets[0], self.language).title
        name = "-".join(re.findall(r"\w+", title.lower())) or "triominos"
        self.download(f"{name}.toml", "application/toml", set_file(self.sets[0]))

    def view(self) -> Content:
        words, sets = self.words, [own.in_one_language(each, self.language) for each in self.sets]
        if self.draft:
            screen = maker_screens.draft_screen(self.draft, sets, words)
        else:
            history = row(self.undo_button(), self.redo_button()), self.reversal_note()
            offers_undo = self.done or self.undone
            screen = maker_screens.set_screen(
                sets, history if offers_undo else None, words, naming=self.naming
            )
        return tag("div.stack.maker", screen, data_no_slide=True)
