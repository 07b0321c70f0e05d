import ast

import pytest

from tests.lint.names import call_faults


@pytest.mark.parametrize(
    ("right", "slip"),
    [
        ('words("undo.undo")', 'words("undo.unod")'),
        ('words("undo.redo" if a else "undo.undo")', 'words("undo.redo" if a else "undo.unod")'),
        ('self.words(f"setting.{name}")', 'self.words(f"seting.{name}")'),
        ('words("undo.undone", what=it)', 'words("undo.undone", waht=it)'),
        ('IllegalAction("stale")', 'IllegalAction("stael")'),
        ('button(label, "undo")', 'button(label, "unod")'),
        ('select(label, options, 0, data_do="undo")', 'select(label, options, 0, data_do="unod")'),
        ('tag("p", data_say=True)', 'tag("p", data_sya=True)'),
    ],
)
def test_a_slip_is_found(right, slip):
    def faults(code):
        return list(call_faults(ast.parse(code, mode="eval").body, {"undo"}))

    assert (len(faults(right)), len(faults(slip))) == (0, 1)
