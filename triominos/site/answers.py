"""What search can answer with: the pages' paragraphs and the rulebook's clauses."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from docutils import nodes

from triominos.engine.rules import RULE_SETS
from triominos.views.rulebook import clauses
from triominos.words import Words

# `search-index.js` gives each kind a weight.
Kind = Literal[
    "verdict", "rule", "other_rule", "term", "introduction", "section", "paragraph", "aside"
]

_BETWEEN_SENTENCES = re.compile(r"(?:(?<=[.?!])|(?<=[.?!][”)]))\s+(?![a-z])")
_LABEL = "book-label"
# A heading on this many pages, such as "Check yourself", is about none of them.
_BOILERPLATE = 3


@dataclass(frozen=True)
class Answer:
    kind: Kind
    link: str
    page: str
    title: str
    sentences: list[str]
    lead: str = ""  # the short answer, in bold on its page
    label: str = ""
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


def _text(node: nodes.Node) -> str:
    if isinstance(node, nodes.Text):
        return node.astext()
    if _is_label(node) or isinstance(node, nodes.raw):
        return ""
    return "".join(map(_text, node.children))


def _around(node: nodes.Element) -> Iterator[nodes.Element]:
    """The node, and all that it stands in, from the inside out."""
    yield node
    if node.parent is not None:
        yield from _around(node.parent)


def _anchor(node: nodes.Element, page: nodes.document) -> str:
    """The nearest id. A `(label)=` is better than a heading's, which changes with its words."""
    labels = {page.nameids[name] for name, is_explicit in page.nametypes.items() if is_explicit}
    marked = next(element for element in _around(node) if element["ids"] or element is page)
    if marked is page or marked.parent is page:
        return ""
    return "#" + str(next((each for each in marked["ids"] if each in labels), marked["ids"][0]))


def _term(item: nodes.definition_list_item, answer: Answer, page: nodes.document) -> Answer:
    first, *other_names = item.findall(nodes.term)
    # "See the bridge" leads nowhere once it is no link.
    links = tuple(f"{_text(link)}." for link in item.findall(_is_link))
    return replace(
        answer,
        kind="term" if first["ids"] else "aside",
        link=answer.link.partition("#")[0] + _anchor(first, page),
        title=" · ".join(_text(term) for term in (first, *other_names)),
        sentences=[sentence for sentence in answer.sentences if not sentence.endswith(links)],
    )


def _is_link(node: object) -> bool:
    return getattr(node, "tagname", "") in ("reference", "pending_xref")


def _kind(paragraph: nodes.paragraph, section: nodes.section) -> Kind:
    if next(section.findall(nodes.paragraph)) is not paragraph:
        return "paragraph"
    return "section" if isinstance(section.parent, nodes.section) else "introduction"


def _paragraph_answer(paragraph: nodes.paragraph, name: str, page: nodes.document) -> Answer:
    section = next(each for each in _around(paragraph) if isinstance(each, nodes.section))
    first = next(child for child in paragraph.children if _text(child).strip())
    bold = _text(first) if isinstance(first, nodes.strong) else ""
    lead = bold if bold.endswith((".", "!", "?")) else ""
    label = "".join(node.astext() for node in paragraph.findall(_is_label))
    answer = Answer(
        "verdict" if bold and label else _kind(paragraph, section),
        f"{name}.html{_anchor(paragraph, page)}",
        _text(next(page.findall(nodes.title))),
        _text(section[0]),
        _sentences(_text(paragraph).strip().removeprefix(lead)),
        lead,
        label,
        about=[bold] if bold and isinstance(paragraph.parent, nodes.list_item) else [],
    )
    item = paragraph.parent.parent
    return _term(item, answer, page) if isinstance(item, nodes.definition_list_item) else answer


def _is_prose(paragraph: nodes.paragraph) -> bool:
    """Not a row of links, a table's cell or a cell's output."""
    if any(
        isinstance(each, nodes.table) or "cell" in each["classes"] for each in _around(paragraph)
    ):
        return False
    own = (child for child in paragraph.children if not _is_link(child))
    return any(character.isalnum() for child in own for character in _text(child))


def page_answers(name: str, page: nodes.document, *, is_exercise: bool = False) -> list[Answer]:
    """One for each paragraph, but what follows a labelled short answer belongs to it."""
    answers: list[Answer] = []
    for paragraph in filter(_is_prose, page.findall(nodes.paragraph)):
        answer = _paragraph_answer(paragraph, name, page)
        last = answers[-1] if answers else None
        if last and last.kind == "verdict" != answer.kind and last.link == answer.link:
            answers[-1] = replace(last, sentences=[*last.sentences, *_sentences(_text(paragraph))])
        else:
            answers.append(answer)
    shows_code = any("cell_input" in each["classes"] for each in page.findall(nodes.container))
    if is_exercise or shows_code:
        return [replace(answer, kind="aside") for answer in answers]
    return answers


def without_boilerplate(answers: list[Answer]) -> list[Answer]:
    pages = defaultdict(set)
    for answer in answers:
        if answer.kind in ("section", "paragraph"):
            pages[answer.title].add(answer.page)
    return [answer for answer in answers if len(pages[answer.title]) < _BOILERPLATE]
