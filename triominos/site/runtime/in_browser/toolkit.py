"""Stands in for `widgets/toolkit.py` in the site, which has no anywidget and no traitlets."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

Message = dict[str, Any]


class Widget:
    def __init__(self, _shell: str) -> None:
        self._shell = _shell
        self.views: list[Callable[[Message], None]] = []

    def set_trait(self, name: str, value: object) -> None:
        setattr(self, name, value)

    def hold_trait_notifications(self) -> AbstractContextManager[None]:
        return nullcontext()

    def observe(self, *_arguments: object, **_options: object) -> None:
        raise ModuleNotFoundError("No module named 'traitlets'", name="traitlets")

    def on_msg(self, receive: Callable[[object, Message, object], None]) -> None:
        self._receive = receive

    def receive(self, message: Message) -> None:
        self._receive(self, message, None)

    def send(self, message: Message) -> None:
        for view in self.views:
            view(message)

    def _repr_mimebundle_(self, **_options: object) -> None:
        return None


def observable(description: str) -> Any:
    return None
