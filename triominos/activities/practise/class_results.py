"""Collects on a teacher's device the results that learners hand in as links."""

from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.core.actions import Action, Fields, pick_option, stale
from triominos.activities.core.base import Codec, remembered, transient
from triominos.activities.core.stored import StoredWithUndo
from triominos.activities.practise.linked import linked_exercises, linked_set, tidy_link
from triominos.boundary import Wants
from triominos.documents import class_results
from triominos.documents.class_results import Table
from triominos.engine.errors import FormatError, TriominosError
from triominos.teaching.exercises.kinds import Exercise
from triominos.teaching.exercises.marking import are_answers_to
from triominos.views.controls import (
    button,
    device_field,
    fold,
    form,
    message,
    page_link,
    row,
    select,
    submit,
)
from triominos.views.exercises import results
from triominos.views.markup import Content, Html, tag
from triominos.views.text.spreadsheet import csv_text

TABLES = Codec(class_results.tables_from, class_results.tables_json)


@dataclass
class ClassResults(StoredWithUndo):
    """A table for each set of questions. The first is the open one."""

    wants: ClassVar[Wants] = {"link": True, "keep": "class-results"}

    tables: list[Table] = remembered([], TABLES, undoable=True)
    collecting: bool = remembered(False)  # whether the page was opened for a result
    news: tuple[str, ...] = transient(())

    @property
    def table(self) -> Table:
        if not self.tables:
            raise stale()
        return self.tables[0]

    def _exercises(self, table: Table) -> list[Exercise]:
        exercises = linked_exercises(table.link, self.language)
        if not all(are_answers_to(exercises, result.first) for result in table.results):
            raise FormatError("class.not_answers")
        return exercises

    def document(self) -> str:
        return class_results.write_tables(self.tables)

    def restore(self, text: str) -> None:
        self.tables = class_results.read_tables(text)

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        return []

    def _keep(self, tables: list[Table], step: str, **facts: str) -> None:
        self.tables = [table for table in tables if table.results]
        self.name_step(f"class.did.{step}", **facts)
        self.save()

    def on_link(self, link: str) -> None:
        self.collecting = class_results.is_result(link)
        if not self.collecting:
            return
        words, before = self.words, self.tables
        result, questions = class_results.read_result_link(link)
        questions = tidy_link(questions)
        title, name = linked_set(questions, self.language).title, result.name
        self._exercises(Table(questions, title, [result]))
        after = class_results.with_result(before, questions, title, result)
        self._keep(sorted(after, key=lambda table: table.link != questions), "add", name=name)
        namesakes = [r for r in self.table.results if r.name.casefold() == name.casefold()]
        news = "again" if after == before else "namesake" if namesakes[1:] else "added"
        self.news = (words(f"class.news.{news}", name=name),)
        if before and before[0].link != questions:
            self.news += (words("class.news.other_set", title=title, other=before[0].title),)
        # Or a reload would bring back a result that has been removed.
        self.effects["link"] = ""

    def on_switch(self, place: int) -> None:
        tables = list(self.tables)
        chosen = tables.pop(pick_option(place, range(len(tables))))
        self._keep([chosen, *tables], "switch")

    def on_remove(self, learner: str) -> None:
        by_name = dict(results.learners(self.table.results))
        gone = by_name[pick_option(learner, list(by_name))]
        left = [result for result in self.table.results if result is not gone]
        self._keep([self.table._replace(results=left), *self.tables[1:]], "remove", name=learner)

    def on_delete(self) -> None:
        """It is no step for Undo, whose history would keep the names on the device."""
        self.tables = self.tables[1:]
        self.save()

    def on_export(self, device: Fields) -> None:
        rows = results.class_rows(self._exercises(self.table), self.table.results, self.words)
        self.download("triominos-results.csv", "text/csv", csv_text(rows, device["decimal"]))

    def _marked(self) -> Content:
        words, given = self.words, self.table.results
        try:
            exercises = self._exercises(self.table)
        except TriominosError as error:
            return message(tag("p", error.explain(self.language)), tone="bad")
        return [
            results.class_table(exercises, given, words),
            results.advice(exercises, given, words),
            tag("p.small", words("class.trust")),
            form("export", device_field("decimal"), submit(words("class.export"), look="")),
            fold(words("class.key"), results.key(exercises, words)),
        ]

    def _ways_to_delete(self) -> Html:
        words = self.words
        names = (name for name, _ in results.learners(self.table.results))
        return fold(
            words("class.tidy"),
            row(button(words("class.remove", name=name), "remove", name) for name in names),
            row(button(words("class.delete"), "delete", data_confirm=words("class.delete_sure"))),
        )

    def _open_table(self) -> Content:
        words, table = self.words, self.table
        titles = {str(n): f"{t.title} ({len(t.results)})" for n, t in enumerate(self.tables)}
        heading = words("class.title", title=table.title, count=len(table.results))
        return [
            tag("p.title", heading),
            select(words("own.set"), titles, 0, data_do="switch") if self.tables[1:] else None,
            self._marked(),
            self._ways_to_delete(),
        ]

    def view(self) -> Content:
        words = self.words
        return tag(
            "div.stack.class-results.collecting" if self.collecting else "div.stack.class-results",
            message((tag("p", line) for line in self.news), tone="good") if self.news else None,
            self._open_table() if self.tables else tag("p.small", words("class.none")),
            row(self.undo_button(), self.redo_button()) if self.done or self.undone else None,
            self.reversal_note(),
            tag("p", page_link(words("class.back"), "teach", "alone")) if self.collecting else None,
            data_no_slide=True,
        )
