"""Finds misspelt names that no type checker sees: messages, actions and `data-` attributes."""

import ast
import re
from string import Formatter
from typing import get_args

from triominos import boundary
from triominos.engine.errors import TriominosError
from triominos.site.folders import files_in
from triominos.sources import FRONTEND, PACKAGE
from triominos.words import catalogue

MESSAGES = catalogue("en")
# The calls whose first argument is a message's key, each with what it puts before that.
SAYING = dict.fromkeys(("words", "Phrase", "name_step"), "")
SAYING |= {kind.__name__: "error." for kind in (TriominosError, *TriominosError.__subclasses__())}
# The calls that name an action, each with that argument's place.
ACTING = {"button": 1, "chips": 1, "file_button": 1, "form": 0, "Action": 0}


def _texts(node):
    """Each text that an expression can have, as a pattern. A variable gives none."""
    match node:
        case ast.Constant(str(text)):
            return [re.escape(text)]
        case ast.IfExp(_, one, other):
            return _texts(one) + _texts(other)
        case ast.JoinedStr(parts):
            return ["".join((_texts(part) or [".+"])[0] for part in parts)]
    return []


def _message_faults(pattern, call=None):
    keys = list(filter(re.compile(rf"{pattern}(\.one|\.other)?").fullmatch, MESSAGES))
    if not keys:
        yield "there is no message " + pattern.replace("\\", "")
    given = {keyword.arg for keyword in call.keywords} if call else set()
    if None not in given and ".+" not in pattern:
        needed = {
            fact for key in keys for _, fact, _, _ in Formatter().parse(MESSAGES[key]) if fact
        }
        yield from (f"{keys[0]} needs its {fact}" for fact in sorted(needed - given))


def call_faults(call, handled):
    name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
    if name in SAYING and call.args:
        for pattern in _texts(call.args[0]):
            yield from _message_faults(re.escape(SAYING[name]) + pattern, call)
    actions = [keyword.value for keyword in call.keywords if keyword.arg == "data_do"]
    if name in ACTING:
        actions += call.args[ACTING[name] :][:1]
    for pattern in (pattern for action in actions for pattern in _texts(action)):
        if not any(re.fullmatch(pattern, action) for action in handled):
            yield f"no activity here has on_{pattern}"
    for attribute in (keyword.arg or "" for keyword in call.keywords):
        if attribute.startswith("data_") and attribute[5:] not in boundary.ATTRIBUTES:
            yield f"{attribute} is not declared in boundary.py"


def _text_of(folder, *suffixes):
    return "".join(path.read_text("utf-8") for path in files_in(folder) if path.suffix in suffixes)


def _handled(path):
    """A group of activities has its own handlers and the core's. Shared code may name any."""
    activities = PACKAGE / "activities"
    own = [group for group in path.parents if group.parent == activities and group.name != "core"]
    folders = [*own, activities / "core"] if own else [activities]
    return set(re.findall(r"def on_(\w+)", "".join(_text_of(each, ".py") for each in folders)))


def _python_faults(path):
    handled = _handled(path)
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Call):
            yield from (f"{path}:{node.lineno}: {fault}" for fault in call_faults(node, handled))


def _template_faults(path):
    for key in re.findall(r"""words\(["']([\w.]+)["']\)""", path.read_text("utf-8")):
        yield from (f"{path}: {fault}" for fault in _message_faults(re.escape(key)))


def _front_end_faults():
    """Whatever is declared is read, and nothing else is taken for a local job."""
    text = _text_of(FRONTEND, ".js", ".css")
    for name in sorted(boundary.ATTRIBUTES - {"lm_suppress_shortcuts"}):  # JupyterLab reads that
        in_dataset = re.sub("_(.)", lambda letter: letter[1].upper(), name)
        in_selector = f"data-{name.replace('_', '-')}"
        if not re.search(rf"({in_selector}|\.{in_dataset})\b|\b{in_dataset}\b.*dataset", text):
            yield f"the front end never reads data_{name}"
    jobs = set(re.findall(r"data-local=([\w-]+)", text))
    for job in sorted(jobs ^ set(get_args(boundary.LocalJob))):
        yield f"only one side of the boundary knows the local job {job}"
    for action in sorted(set(get_args(boundary.DeviceAction)) - _handled(PACKAGE)):
        yield f"no activity has on_{action}"


def faults():
    checks = {".py": _python_faults, ".html": _template_faults}
    files = [path for path in files_in(PACKAGE) if path.suffix in checks]
    return [*(fault for path in files for fault in checks[path.suffix](path)), *_front_end_faults()]
