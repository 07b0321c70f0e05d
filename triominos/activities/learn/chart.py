"""A chart on a page."""

from dataclasses import dataclass

from triominos.activities.learn.pictures import Still
from triominos.views.markup import Content


@dataclass
class Chart(Still):
    name: str
    subject: tuple[object, ...] = ()

    def view(self) -> Content:
        # The browser loads every activity, and has no matplotlib.
        from triominos.views import charts, tip_charts

        return (charts.CHARTS | tip_charts.CHARTS)[self.name](*self.subject, self.words)
