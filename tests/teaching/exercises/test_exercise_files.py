import tracemalloc
from html import unescape

import pytest

from triominos.site.cli import main
from triominos.teaching.exercises.files import read_file
from triominos.widgets import ExerciseWidget

HEAD = 'format = "triominos-exercises"\nversion = 1\n'
GOOD = HEAD + '[[exercise]]\nid = "mine"\nkind = "best"\nboard = "0,0:4-4-1"\nrack = "4-4-5"\n'
SHEET = HEAD + '[[exercise]]\nid = "sheet"\nkind = "slip"\n'


def test_a_file_as_windows_saves_it(tmp_path):
    (tmp_path / "a.toml").write_text(GOOD + 'point = "Één"', "utf-8-sig", newline="\r\n")
    assert read_file(tmp_path / "a.toml").definitions[0]["point"] == "Één"
    assert main(["check", str(tmp_path / "a.toml")]) == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GOOD.replace("4-4-1", "4-4-1 3,3:0-0-0"), "exercise 1 (mine): Impossible position"),
        (GOOD.replace("4-4-5", "0-0-0"), "exercise 1 (mine): It has no solution"),
        (GOOD + "anwser = 13", "exercise 1 (mine): Unknown key “anwser”"),
        (GOOD.replace('rack = "4-4-5"', ""), "“rack” is missing"),
        (GOOD.replace('"4-4-5"', "445"), "“tiles” must be text"),
        (GOOD.replace("best", "worst"), "“kind” cannot be “worst”"),
        (GOOD + 'rules = { name = "goliath", brige = 1 }', "no setting “brige”"),
        (GOOD + GOOD.removeprefix(HEAD), "exercise 2 (mine): An earlier exercise has the same id"),
        (GOOD.replace("version = 1", "version = 99"), "newer edition"),
        (GOOD.removeprefix(HEAD), "should be “triominos-exercises”"),
        (GOOD + "[[", "not valid TOML"),
        (HEAD + "exercise = [1]", "must be a table"),
        (GOOD + "#" * 200_000, "too big"),
        (
            GOOD.replace("4-4-5", "4-4-6")
            + 'rules = { name = "goliath", tile_set = "zero-to-six" }',
            "the standard 56 tiles",
        ),
        (GOOD + "draws = " + "9" * 5000, "not valid TOML"),
        (SHEET + 'lines = [{ figure = "bridge", written = 40 }]', "this turn has none"),
        (SHEET + "lines = [{ draws = 4, written = 40 }]", "draws"),
        (GOOD + 'point.NL = "Hoi"', "“point.NL” names no language of this book"),
        (GOOD + 'point.en = "Hi"\npoint.dutch = "Hoi"', "Write one of: point.en, point.de"),
        ('title.la = "Salve"\n' + GOOD, "“title.la” names no language"),
        ('title.en = "Hi"\n' + GOOD + 'point.nl = "Hoi"', "(mine): “point.en” is missing"),
    ],
    ids=lambda value: value[-20:],
)
def test_check_names_the_file_the_exercise_and_the_cause(tmp_path, capsys, text, cause):
    (tmp_path / "bad.toml").write_text(text, "utf-8")
    assert main(["check", str(tmp_path / "bad.toml")]) == 1
    complaint = capsys.readouterr().err
    assert "bad.toml" in complaint
    assert cause in complaint


def test_a_file_may_be_all_in_dutch(tmp_path):
    (tmp_path / "a.toml").write_text('title.nl = "Les"\n' + GOOD + 'point.nl = "Hoi"')
    assert main(["check", str(tmp_path / "a.toml")]) == 0


@pytest.mark.parametrize(
    ("point", "english", "dutch"),
    [
        ('{ nl = "Hoi" }', "Hoi", "Hoi"),
        ('{ de = "Hallo" }', "Hallo", "Hallo"),
        ('{ NL = "Hoi", EN = "Hi" }', "Hi", "Hoi"),
        ('{ de = "Hallo", en = "Hi" }', "Hi", "Hi"),
    ],
)
def test_a_notebook_opens_a_file_whatever_its_languages(tmp_path, point, english, dutch):
    (tmp_path / "a.toml").write_text(f"{GOOD}point = {point}")
    for language, text in (("en", english), ("nl", dutch)):
        shown = ExerciseWidget(tmp_path / "a.toml", language=language)._shell
        assert f'"point":"{text}"' in unescape(shown)


@pytest.mark.parametrize(
    "line",
    [
        "a" + ".a" * 90_000 + " = 1",
        "[a" + " . a" * 40_000 + "]",
        "x = { a" + """."a".'b'""" * 20_000 + " = 1 }",
    ],
    ids=["key", "heading", "quoted"],
)
def test_a_key_of_very_many_parts_is_refused_cheaply(tmp_path, capsys, line):
    (tmp_path / "a.toml").write_text(GOOD + line)
    tracemalloc.start()
    code = main(["check", str(tmp_path / "a.toml")])
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (code, peak < 5_000_000) == (1, True)
    assert "Line 8 has a key with far too many dots" in capsys.readouterr().err


def test_dots_in_a_text_are_no_key(tmp_path):
    point = "Wait" + "." * 40 + " It fits. Lay it." * 40
    (tmp_path / "a.toml").write_text(f'{GOOD}point = "{point}"')
    assert read_file(tmp_path / "a.toml").definitions[0]["point"] == point
