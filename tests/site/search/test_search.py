"""The site's own search script, run in Node on the built book."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from tests.book.claims import cells
from triominos.site.folders import folder_of
from triominos.site.runtime import npm
from triominos.site.sphinx.search import questions
from triominos.words import languages

HERE = Path(__file__).parent

in_each_language = pytest.mark.parametrize("language", languages())


@pytest.fixture(scope="module")
def ask(site, tmp_path_factory):
    """Gives each question's answer as `page#label`, or None where search is unsure."""
    bundle = tmp_path_factory.mktemp("search") / "ranking.mjs"
    bundle.write_bytes(npm.bundle("search/ranking.js", None))

    def ask(language, asked):
        command = ["node", HERE / "ask.cjs", bundle, site / folder_of(language) / "search.json"]
        printed = subprocess.check_output(command, input=json.dumps(list(asked)).encode())
        places = (link and link.replace(".html", "") for link in json.loads(printed))
        return dict(zip(asked, places, strict=True))

    return ask


@in_each_language
def test_every_dispute_has_wordings_and_every_language_the_same_answers(language):
    wordings = questions(language)["wordings"]
    disputes = {f"disputes#{cell.id}" for cell in cells("disputes") if "\n### " in cell.source}
    assert disputes <= wordings.keys() == questions("en")["wordings"].keys()
    every = [wording for own in wordings.values() for wording in own]
    assert len(every) == len(set(every))


@in_each_language
def test_every_answer_leads_to_its_spot(site, language):
    folder = site / folder_of(language)
    book = json.loads((folder / "search.json").read_bytes())
    for answer in (*book["answers"], *book["terms"]):
        page, _, label = answer["link"].partition("#")
        html = (folder / page).read_text("utf-8")
        assert not label or f'id="{label}"' in html, answer["link"]


ASKED = {
    "en": {
        "how many Tri-Ominos are in a set": "disputes#how-many-tiles",
        "how many triominoes are in a set": "disputes#how-many-tiles",
        "neither of us can play, who wins?": "disputes#blocked-round",
        "can I play a drawn tile right away?": "disputes#drawn-tile",
        "does a wrong tile cost points": "disputes#wrong-tile",
        "can I pick up a tile even if I have one that fits": "disputes#drawing-by-choice",
        "do two sides have to touch": "disputes#one-side",
        "where is a list of all the tiles": "tiles#each-tile-exists-once",
        "is there a bonus for a triple later in the round": "disputes#later-triple",
        "how many points is a bridge in Conquest": "boxes#box-conquest",
        "who goes first in triominos junior": "boxes#box-junior",
        "what does boneyard mean": "glossary#term-Pool",
        "the boneyard is empty": "disputes#empty-pool",
        "what is a bridge": "rules#rule-bridge",
    },
    "nl": {
        "we kunnen allebei niet meer leggen, wie wint?": "disputes#blocked-round",
        "mag ik een gepakte steen meteen leggen?": "disputes#drawn-tile",
        "moet het puntje ook kloppen": "disputes#third-corner",
    },
}


@pytest.mark.parametrize("language", ASKED)
def test_questions_from_a_table(ask, language):
    assert ask(language, ASKED[language]) == ASKED[language]


def test_what_is_no_question_about_the_game_gets_no_answer(ask):
    asked = ["", "  ?! ", "the", "lasagne recipe", "constructor __proto__", "😀", "x" * 10_000]
    assert ask("en", asked) == dict.fromkeys(asked)


def test_sphinxs_search_is_not_shipped(site):
    theirs = re.compile("searchindex|searchtools|language_data|sphinx_highlight")
    assert [path for path in site.rglob("*") if theirs.search(path.name)] == []
