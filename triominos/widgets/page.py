"""What the book's notebooks call. Only the language differs between the editions' code."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from IPython.display import HTML

from triominos.activities.base import Activity
from triominos.views.markup import Html
from triominos.widgets.activity_widget import ActivityWidget
from triominos.words import Words


class Page:
    def __init__(self, language: str) -> None:
        self.language = language

    def show(self, activity: Activity) -> ActivityWidget:
        return ActivityWidget(replace(activity, language=self.language))

    def chart(self, draw: Callable[..., Html], *subject: Any) -> HTML:
        return HTML(draw(*subject, Words(self.language)))  # type: ignore[no-untyped-call]
