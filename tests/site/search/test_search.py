"""The site's own search script, run in Node on the built book."""

import json
import re
import subprocess
import tomllib
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

from triominos import Rules
from triominos.site.folders import folder_of
from triominos.site.runtime import npm
from triominos.views.rules.rulebook import facts
from triominos.words import Words, languages

HERE = Path(__file__).parent
TOPICS = tomllib.loads((HERE / "questions.toml").read_text("utf-8")).values()

in_each_language = pytest.mark.parametrize("language", languages())


@pytest.fixture(scope="module")
def ask(site, tmp_path_factory):
    bundle = tmp_path_factory.mktemp("search") / "search-index.mjs"
    bundle.write_bytes(npm.bundle("search/ranking.js", None))

    def ask(language, questions):
        command = ["node", HERE / "ask.cjs", bundle, site / folder_of(language) / "search.json"]
        printed = subprocess.check_output(command, input=json.dumps(list(questions)).encode())
        return dict(zip(questions, json.loads(printed), strict=True))

    return ask


def search_file(site, language):
    return json.loads((site / folder_of(language) / "search.json").read_bytes())


def all_answers(site, language):
    return search_file(site, language)["answers"]


def shown(answer):
    return " ".join([answer["lead"], *answer["sentences"]]).strip()


def is_right(answer, topic):
    is_there = any(fnmatchcase(answer["link"].replace(".html", ""), at) for at in topic["at"])
    if "says" not in topic:
        return is_there
    return is_there and str(facts(Rules())[topic["says"]]) in re.findall(r"\d+", shown(answer))


def misses(ask, language, topics):
    return {
        question: [(answer["link"], shown(answer)) for answer in answers[:1]]
        for question, answers in ask(language, topics).items()
        if not (answers and is_right(answers[0], topics[question]))
    }


@in_each_language
def test_the_first_answer_is_a_right_one(ask, language):
    topics = {question: topic for topic in TOPICS for question in topic.get(language, [])}
    assert len(topics) >= 40
    assert misses(ask, language, topics) == {}


@in_each_language
def test_nine_in_ten_looser_questions_are_answered_first(ask, language):
    topics = {q: topic for topic in TOPICS if "more" in topic for q in topic["more"][language]}
    missed = misses(ask, language, topics)
    assert len(topics) >= 50
    assert len(missed) <= len(topics) / 10, missed


@in_each_language
def test_every_word_of_the_book_finds_something(ask, site, language):
    """But for those that say nothing alone: stop words, and parts of a phrase such as "go out"."""
    text = " ".join(f"{each['title']} {shown(each)}" for each in all_answers(site, language))
    phrases = re.findall(r"[^,=\n]*\w \w[^,=\n]*", Words(language)("search.synonyms"))
    empty = {*Words(language)("search.stop_words").split(), *" ".join(phrases).split()}
    words = {word for word in text.lower().split() if word.isalnum() and word.isascii()} - empty
    assert len(words) > 300
    assert [word for word, answers in ask(language, words).items() if not answers] == []


@in_each_language
def test_a_synonym_finds_what_its_word_finds(ask, site, language):
    """It does not if it has another word's stem, as "potje" has that of "pot"."""
    synonyms = search_file(site, language)["synonyms"]
    pairs = [(word, other) for word, others in synonyms.items() for other in others]
    found = ask(language, {each for pair in pairs for each in pair})
    assert [(word, other) for word, other in pairs if found[word] != found[other]] == []


@in_each_language
def test_every_answer_leads_to_its_spot(site, language):
    links = {answer["link"] for answer in all_answers(site, language)}
    spots = set()
    for page in {link.partition("#")[0] for link in links}:
        ids = re.findall(r' id="([^"]*)"', (site / folder_of(language) / page).read_text("utf-8"))
        spots |= {page, *(f"{page}#{each}" for each in ids)}
    assert links - spots == set()


@pytest.mark.parametrize(("language", "question"), [("en", "six players"), ("nl", "zes spelers")])
def test_six_players_are_told_of_the_box_for_six(ask, language, question):
    links = [answer["link"] for answer in ask(language, [question])[question]]
    assert "boxes.html#box-both-ways" in links


def test_a_label_says_how_firm_the_answer_is(ask):
    labels = {
        "who goes first": "depends on your sheet",
        "points for a bridge": "rule",
        "slanted bridge": "our ruling",
        "keep score": "",
    }
    assert {q: answers[0]["label"] for q, answers in ask("en", labels).items()} == labels


def test_another_rule_set_answers_when_it_is_named(ask):
    (answers,) = ask("en", ["who starts in the american rules"]).values()
    assert "highest triple" in shown(answers[0])


def test_what_is_no_question_about_the_game_finds_nothing(ask):
    questions = ["", "  ?! ", "the", "pizza recipe", "constructor __proto__", "😀", "x" * 10_000]
    assert ask("en", questions) == {question: [] for question in questions}


def test_sphinxs_search_is_not_shipped(site):
    theirs = re.compile("searchindex|searchtools|language_data|sphinx_highlight")
    assert [path for path in site.rglob("*") if theirs.search(path.name)] == []
