import pytest

from triominos import NotationError, SettingsError
from triominos.engine.names import read_names
from triominos.engine.number_input import read_rack
from triominos.engine.tiles import STANDARD


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (" 3 ", ["P 1", "P 2", "P 3"]),
        ("Ann ,  Mary  Jo;\r\nCas,,", ["Ann", "Mary Jo", "Cas"]),
        ("Ann, Ben and Cas", ["Ann", "Ben", "Cas"]),
        ("Ann, Ben, And Cas", ["Ann", "Ben", "Cas"]),
        ("Andy & Sandy", ["Andy", "Sandy"]),
        ("Ann\nMum and Dad", ["Ann", "Mum and Dad"]),
        ("Ann, ann, Ann 2", ["Ann", "ann 2", "Ann 2 2"]),
    ],
)
def test_names_as_people_type_them(text, names):
    assert read_names(text, "P", ["and", "&"]) == names


@pytest.mark.parametrize("text", ["", "Ann", "7", "1", "a,b,c,d,e,f,g", "x" * 40 + ",y"])
def test_names_that_make_no_game(text):
    with pytest.raises(SettingsError):
        read_names(text, "P")


@pytest.mark.parametrize(
    ("text", "size", "rack"),
    [
        ("17", 2, (17, 2)),
        ("9 + 8", 2, (17, 2)),
        ("144 035", 5, (17, 2)),
        ("144 + 035", 5, (17, 2)),
        ("4–4–1, 0-3-5", 2, (17, 2)),
        ("12, 3", 2, (15, 2)),
        ("10 5", 2, (15, 2)),
        ("1 4 4", 1, (9, 1)),
        ("1-4-4 + 8 points", 2, (17, 2)),
        ("035", 2, (8, 1)),
        ("123", 1, (6, 1)),
        ("123", 14, (123, 14)),
    ],
)
def test_racks_as_people_type_them(text, size, rack):
    assert read_rack(text, size, STANDARD, ["points"]) == rack


@pytest.mark.parametrize("text", ["123", "100 + 5", "9 - 8", "-4", "lots", "+"])
def test_an_unclear_rack_is_not_guessed(text):
    with pytest.raises(NotationError):
        read_rack(text, 3, STANDARD)
