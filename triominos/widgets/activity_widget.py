"""The one anywidget, which shows any activity."""

import traceback
from typing import Any

from triominos.activities.core.actions import Action
from triominos.activities.core.base import Activity, respond, revive
from triominos.boundary import Reply
from triominos.documents.formats import compact
from triominos.widgets.toolkit import Widget, observable


class ActivityWidget(Widget):
    """In Jupyter, actions come here. Its `_shell` is what the published site starts from."""

    state: dict[str, Any] = observable("The activity's state, as plain data.")

    # ipywidgets 7 would display through this, and store no picture.
    _ipython_display_ = None

    def __init__(self, activity: Activity) -> None:
        super().__init__(_shell=activity.shell())
        self._adopt(activity)
        self.on_msg(self._received)

    def _adopt(self, activity: Activity) -> None:
        self._activity = activity
        self.set_trait("state", activity.state())

    def _act(self, action: Action, ticket: object = None) -> Reply:
        spec = self._activity.spec()
        reply = respond(spec, compact(self._activity.state()), action)
        self.send({"id": ticket, "reply": reply})
        activity = revive(spec, reply["state"])
        self._shell = activity.shell()
        self._adopt(activity)
        return reply

    def _received(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        try:
            self._act(Action(message["name"], message["value"]), message["id"])
        except Exception:
            self.send({"id": message["id"], "error": traceback.format_exc()})
            raise

    def __repr__(self) -> str:
        return f"<{type(self._activity).__name__}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        from triominos.views.still import bundle  # needs a library that the site's Python lacks

        live, _ = super()._repr_mimebundle_(**kwargs) or ({}, {})
        data, metadata = bundle(self._shell, self._activity.spec() if self._activity.live else None)
        return {**live, **data, "text/plain": repr(self)}, metadata
