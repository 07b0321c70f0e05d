"""What search can answer with: the pages' paragraphs and the rulebook's clauses."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from docutils import nodes
from sphinx import addnodes

from triominos.engine.rules import RULE_SETS
from triominos.sources import EXERCISES
from triominos.views.rules.rulebook import clauses
from triominos.words import Words

# `search/ranking.js` gives each kind a weight.
Kind = Literal[
    "verdict",
    "rule",
    "other_rule",
    "ruling",
    "term",
    "introduction",
    "section",
    "paragraph",
    "aside",
]

_BETWEEN_SENTENCES = re.compile(r"(?:(?<=[.?!])|(?<=[.?!][”)]))\s+(?![a-z])")
_LABEL = "book-label"
_FEWEST_WORDS = 3


@dataclass(frozen=True)
class Answer:
    kind: Kind
    link: str
    page: str
    title: str
    sentences: list[str]
    lead: str = ""  # the short answer, in bold on its page
    label: str = ""
    rule_set: str = ""  # its name, if it is not the default
    about: Sequence[str] = ()  # other headings for it: searched, but not shown


def _sentences(text: str) -> list[str]:
    return [sentence for sentence in _BETWEEN_SENTENCES.split(" ".join(text.split())) if sentence]


def rule_answers(page: str, words: Words) -> list[Answer]:
    """The default rules, and each clause in which another rule set differs from them."""
    said = {name: clauses(rules, words) for name, rules in RULE_SETS.items()}
    default, *others = said
    # Children's scoring is a choice that every box allows, not another sheet.
    sheets = [name for name, rules in RULE_SETS.items() if not rules.one_point_tiles]
    answers = []
    for topic, text in said[default].items():
        agreed = all(said[name][topic] == text for name in sheets)
        usual = Answer(
            "rule",
            f"rules.html#rule-{topic}",
            f"{page} · {words(f'rule_set.{default}')}",
            words(f"topic.{topic}"),
            _sentences(text),
            label=words("search.label.rule" if agreed else "search.label.depends"),
            about=words(f"search.about.{topic}").split("; "),
        )
        answers.append(usual)
        answers += (
            replace(
                usual,
                kind="other_rule",
                rule_set=words(f"rule_set.{name}"),
                page=page,
                title=f"{usual.title}: {words(f'rule_set.{name}')}",
                sentences=_sentences(said[name][topic]),
                label=words("search.label.depends"),
            )
            for name in others
            if said[name][topic] != text
        )
    return answers


def _is_label(node: nodes.Node) -> bool:
    return isinstance(node, nodes.inline) and _LABEL in node["classes"]


def _is_link(node: nodes.Node) -> bool:
    return isinstance(node, nodes.reference | addnodes.pending_xref)


def _text(node: nodes.Node) -> str:
    if isinstance(node, nodes.Text):
        return node.astext()
    if _is_label(node) or isinstance(node, nodes.raw):
        return ""
    return "".join(map(_text, node.children))


def _bold_opening(paragraph: nodes.paragraph) -> str:
    first = next(child for child in paragraph.children if _text(child).strip())
    return _text(first) if isinstance(first, nodes.strong) else ""


def _own_sentences(paragraph: nodes.paragraph) -> list[str]:
    """Without those that end in a link: "See the bridge" says nothing once it is only text."""
    links = tuple(_text(link).rstrip(".?") for link in paragraph.findall(_is_link))
    return [each for each in _sentences(_text(paragraph)) if not each.rstrip(".?").endswith(links)]


def _around(node: nodes.Element) -> Iterator[nodes.Element]:
    """The node, and all that it stands in, from the inside out."""
    yield node
    if node.parent is not None:
        yield from _around(node.parent)


def _section(node: nodes.Element) -> nodes.section:
    return next(each for each in _around(node) if isinstance(each, nodes.section))


def _is_prose(paragraph: nodes.paragraph) -> bool:
    """Not a mere link, a table's cell or a cell's output."""
    around = list(_around(paragraph))
    if any(isinstance(each, nodes.table) or "cell" in each["classes"] for each in around):
        return False
    if any(paragraph.findall(_is_label)):
        return bool(_text(paragraph).strip())
    return len(" ".join(_own_sentences(paragraph)).split()) >= _FEWEST_WORDS


class _Page:
    def __init__(self, name: str, doctree: nodes.document, words: Words) -> None:
        self.name, self.doctree, self.words = name, doctree, words
        self.title = _text(next(doctree.findall(nodes.title)))
        self.prose = list(filter(_is_prose, doctree.findall(nodes.paragraph)))

    def link(self, node: nodes.Element) -> str:
        """To the nearest anchor."""
        marked = next(each for each in _around(node) if each["ids"])
        if marked.parent is self.doctree:
            return f"{self.name}.html"
        return f"{self.name}.html#{marked['ids'][0]}"

    def place(self, paragraph: nodes.paragraph) -> Kind:
        """A heading's main paragraph is the one that opens in bold, or else the first."""
        section = _section(paragraph)
        own = [each for each in self.prose if _section(each) is section]
        if paragraph is not next(filter(_bold_opening, own), own[0]):
            return "paragraph"
        return "introduction" if section.parent is self.doctree else "section"

    def answer(self, paragraph: nodes.paragraph) -> Answer:
        bold = _bold_opening(paragraph)
        lead = bold if bold.endswith((".", "!", "?")) else ""
        label = "".join(node.astext() for node in paragraph.findall(_is_label))
        answer = Answer(
            self.place(paragraph),
            self.link(paragraph),
            self.title,
            _text(_section(paragraph)[0]),
            _sentences(_text(paragraph).strip().removeprefix(lead)),
            lead,
            label,
        )
        if isinstance(paragraph.parent, nodes.definition):
            term, *other_names = paragraph.parent.parent.findall(nodes.term)
            return replace(
                answer,
                kind="term" if term["ids"] else "aside",
                link=self.link(term),
                title=" · ".join(map(_text, [term, *other_names])),
                sentences=_own_sentences(paragraph),
            )
        if "#ruling-" in answer.link:
            ours = self.words("search.label.ruling")
            return replace(answer, kind="ruling", label=ours, about=[bold])
        return replace(answer, kind="verdict") if lead and label else answer


def page_answers(name: str, doctree: nodes.document, words: Words) -> list[Answer]:
    """One for each paragraph, but what follows a labelled short answer belongs to it."""
    page = _Page(name, doctree, words)
    answers: list[Answer] = []
    for answer in map(page.answer, page.prose):
        last = answers[-1] if answers else None
        if last and last.kind == "verdict" and last.link == answer.link and not answer.lead:
            answers[-1] = replace(last, sentences=[*last.sentences, *answer.sentences])
        else:
            answers.append(answer)
    is_exercise = (EXERCISES / f"{name}.ipynb").exists()
    shows_code = any("cell_input" in each["classes"] for each in doctree.findall(nodes.container))
    if is_exercise or shows_code:
        return [replace(answer, kind="aside") for answer in answers]
    return answers
