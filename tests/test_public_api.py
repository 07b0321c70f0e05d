"""The names that programs may rely on, and the examples that the manual gives of them."""

import doctest

import pytest

import triominos
from tests.support.known import ROOT
from triominos import matches, widgets
from triominos.engine.rules import SETTINGS
from triominos.site.cli import main

MANUAL = (ROOT / "docs" / "python.md").read_text("utf-8")


@pytest.mark.parametrize(
    "name", [*triominos.__all__, *widgets.__all__, *matches.__all__, *SETTINGS]
)
def test_the_manual_lists_every_public_name(name):
    assert f"`{name}" in MANUAL


def test_the_readme_runs():
    outcome = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert outcome.attempted
    assert not outcome.failed


def test_the_manuals_exercise_file_is_sound(tmp_path):
    example = (
        (ROOT / "docs" / "exercises.md").read_text("utf-8").split("```toml")[1].split("```")[0]
    )
    (tmp_path / "mine.toml").write_text(example, "utf-8")
    assert main(["check", str(tmp_path / "mine.toml")]) == 0
