"""Drives an activity as the front end does, through JSON and nothing else."""

import json
import re
from html import unescape

from triominos.activities.core.base import revive
from triominos.activities.core.host import answer


class Driver:
    def __init__(self, activity):
        self.spec = activity.spec()
        self.reply = activity.reply()
        self.stored = ""

    def do(self, name, value="", /, **fields):
        request = {
            "spec": self.spec,
            "state": self.reply["state"],
            "name": name,
            "value": json.dumps(fields) if fields else str(value),
        }
        self.reply = json.loads(answer(json.dumps(request)))
        rest = self.stored[self.stored.find("\n") :]
        if self.effects.get("needs_rest"):
            return self.do("rest", rest).do(name, value, **fields)
        if self.effects.get("keeps_rest"):
            self.effects["save"] += rest
        if "save" in self.effects:
            self.stored = self.effects["save"]
        elif name == "resume" and "unreadable" not in self.effects:
            self.stored = value
        return self

    @property
    def html(self):
        return self.reply["html"]

    @property
    def text(self):
        html = re.sub('<span class="tri-unbroken">(.*?)</span>', r"\1", self.html)
        return " ".join(unescape(re.sub(r"<svg.*?</svg>|<[^>]*>", " ", html)).split())

    def says(self, message):
        """`text` has only plain spaces, and a message may have no-break ones."""
        return " ".join(message.split()) in self.text

    @property
    def state(self):
        return json.loads(self.reply["state"])

    @property
    def activity(self):
        return revive(self.spec, self.reply["state"])

    @property
    def effects(self):
        return self.reply.get("effects", {})

    @property
    def refused(self):
        return "tri-problem" in self.html
