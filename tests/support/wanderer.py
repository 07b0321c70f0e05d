"""Taps about in an activity: on what is shown, on what was shown earlier, and on nonsense."""

import json
import re
from html.parser import HTMLParser

TYPED = ["", "0", "1", "3", "9", "15", "17", "400", "Ann, Ben", "3", "144 035", "5-5-5", "9 + 8"]
JUNK = [
    *("", " ", "x", "-1", "0", "1", "7", "99", "1" * 5000, "٣", "²", "0 0", "0 end", "\ud800"),
    *("0,0", "9,9 1-2-3", "0,1 4-4-5 x", "0,1 4-4-5 1 1", "goliath", "__class__", "a=b&v=1"),
    *("[]", "{}", "null", '{"players": 3}', '{"seed": "", "missed": "[1]"}', "[" * 5000),
]


class Controls(HTMLParser):
    """What a view offers: `taps` as (action, value), and `forms` as (action, choices by field)."""

    def __init__(self, html):
        super().__init__()
        self.taps, self.forms, self.tiles, self.cells = [], [], [], []
        self._menu = {}
        self.feed(html)
        self.taps += [("lay", f"{cell} {tile}") for cell in self.cells for tile in self.tiles]

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        if "disabled" in found:
            return
        if tag == "form":
            self.forms.append((found["data-do"], {}))
        elif tag == "select":
            self._menu = found
        elif tag == "option" and "data-do" in self._menu:
            self.taps.append((self._menu["data-do"], found["value"]))
        elif tag == "option":
            self._field(self._menu["name"], [found["value"]], first="selected" in found)
        elif tag in ("input", "textarea") and "name" in found:
            self._field(found["name"], [found.get("value") or "", *TYPED])
        elif "data-do" in found:
            self.taps.append((found["data-do"], found.get("data-value") or ""))
        elif "data-tile" in found:
            self.tiles.append(found["data-tile"])
        elif "data-cell" in found:
            self.cells.append(found["data-cell"])

    def _field(self, name, values, first=False):
        known = self.forms[-1][1].get(name, [])
        self.forms[-1][1][name] = values + known if first else known + values


def _filled(choices, random):
    """Mostly as it stands, with a box or two changed."""
    fields = {name: values[0] for name, values in choices.items()}
    fields |= {name: "5" for name in fields if re.fullmatch(r"(rack|total)\d", name)}
    fields |= dict.fromkeys(fields.keys() & {"points", "chance"}, "5")
    fields |= dict.fromkeys(fields.keys() & {"players"}, "Ann, Ben, Cas")
    for name in random.sample(list(choices), min(len(choices), random.randrange(3))):
        fields[name] = random.choice(choices[name])
    return fields.get("value", json.dumps(fields))


def a_tap(html, random):
    """Something that this view offers, each kind of action as likely as any other."""
    controls = Controls(html)
    taps = controls.taps + [(name, _filled(choices, random)) for name, choices in controls.forms]
    if not taps:
        return "nothing", ""
    name = random.choice(sorted({name for name, _ in taps}))
    return random.choice([tap for tap in taps if tap[0] == name])


def wander(driver, random, steps):
    """Yields each action before it is made."""
    handlers = [name[3:] for name in dir(driver.activity) if name.startswith("on_")]
    views = [driver.html]
    for _ in range(steps):
        yield random.choice(
            [
                lambda: a_tap(driver.html, random),
                lambda: a_tap(driver.html, random),
                lambda: a_tap(random.choice(views), random),
                lambda: (random.choice([*handlers, "unknown"]), random.choice(JUNK)),
            ]
        )()
        views.append(driver.html)
