import pytest

from triominos.site.cli import main
from triominos.teaching.exercises.files import read_file

HEAD = 'format = "triominos-exercises"\nversion = 1\n'
GOOD = HEAD + '[[exercise]]\nid = "mine"\nkind = "best"\nboard = "0,0:4-4-1"\nrack = "4-4-5"\n'


def test_a_file_as_windows_saves_it(tmp_path):
    (tmp_path / "a.toml").write_text(GOOD + 'point = "Één"', "utf-8-sig", newline="\r\n")
    assert read_file(tmp_path / "a.toml").tables[0]["point"] == "Één"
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
        (GOOD.replace("version = 1", "version = 2"), "newer edition"),
        (GOOD.removeprefix(HEAD), "should be “triominos-exercises”"),
        (GOOD + "[[", "not valid TOML"),
        (HEAD + "exercise = [1]", "must be a table"),
        (GOOD + "#" * 200_000, "too big"),
    ],
    ids=lambda value: value[-20:],
)
def test_check_names_the_file_the_exercise_and_the_cause(tmp_path, capsys, text, cause):
    (tmp_path / "bad.toml").write_text(text, "utf-8")
    assert main(["check", str(tmp_path / "bad.toml")]) == 1
    complaint = capsys.readouterr().err
    assert "bad.toml" in complaint
    assert cause in complaint
