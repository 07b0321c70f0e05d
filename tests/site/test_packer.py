from triominos.site.packer import without_prose

SOURCE = '''"""A module,
in two lines."""
# A comment
class Empty(Exception):
    """Only this."""
def one(): "On its line."
def text():  # why
    """Gives text."""
    return "# not a comment"
'''


def test_prose_goes_and_every_line_keeps_its_number():
    stripped, names = without_prose(SOURCE), {}
    exec(stripped, names)
    assert names["text"]() == "# not a comment"
    assert names["text"].__code__.co_firstlineno == 7
    assert not any(word in stripped for word in ("module", "A comment", "Only", "line", "why"))
