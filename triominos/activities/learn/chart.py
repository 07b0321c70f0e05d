"""The charts and measured figures on a page."""

from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.learn.pictures import Still
from triominos.views.markup import Content


@dataclass
class Chart(Still):
    assumes: ClassVar[tuple[str, ...]] = ()

    name: str
    subject: tuple[object, ...] = ()

    def view(self) -> Content:
        # The browser loads every activity, and has no matplotlib.
        from triominos.views.charts import book_charts, tip_charts

        return (book_charts.CHARTS | tip_charts.CHARTS)[self.name](*self.subject, self.words)


@dataclass
class Measured(Still):
    assumes: ClassVar[tuple[str, ...]] = ()

    names: str

    def view(self) -> Content:
        # The studies reach the browser only with a reader's own code.
        from triominos.views.text.measured import measured_table

        return measured_table(self.names, self.words)
