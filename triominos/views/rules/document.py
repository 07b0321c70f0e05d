"""The rules as a document, to be read from top to bottom or printed for the box."""

from triominos.engine.rules import RULE_SETS, Rules
from triominos.views.controls import page_link
from triominos.views.markup import Content, Html, tag
from triominos.views.rules import rulebook
from triominos.views.rules.numbered import CHAPTERS, NUMBERS, NumberedRule, anchor, numbered_rules
from triominos.views.rules.worked_examples import Example, worked_examples
from triominos.words import Words

# The page that teaches each topic.
LESSONS = {
    **dict.fromkeys(("tiles", "rack"), "tiles"),
    **dict.fromkeys(("matching", "third_corner"), "matching"),
    **dict.fromkeys(("drawing", "empty_pool"), "turn"),
    **dict.fromkeys(("bridge", "two_sides"), "bridge"),
    **dict.fromkeys(("tile", "going_out", "blocked", "game"), "scoring"),
    "start": "who-starts",
    "hexagon": "hexagon",
    "mishaps": "rulings",
}


def chapter(name: str, words: Words, *contents: Content) -> Html:
    title = tag("h2", words(f"chapter.{name}"))
    return tag(f"section.chapter.chapter-{name}", title, contents, id=f"chapter-{name}")


def _example(example: Example, words: Words) -> Html:
    lead = None if example.picture else [tag("em", words("rules_page.example")), " "]
    caption = tag("p", lead, example.story), (tag("p.sum", line) for line in example.sums)
    if not example.picture:
        return tag("div.worked", caption)
    return tag("figure.worked", example.picture, tag("figcaption", caption))


def _rule(rule: NumberedRule, examples: list[Example], rules: Rules, words: Words) -> Html:
    number = tag("a.rule-number", rule.number, href=f"#{rule.anchor}")
    lesson = LESSONS.get(rule.topic)
    return tag(
        "div.rule",
        # The goal is a chapter by itself.
        tag("h2" if rule.topic == "goal" else "h3", number, " ", rule.title),
        tag("p", rulebook.marked(rule.text, rules.name, rule.topic)),
        tag("p", rule.explanation) if rule.explanation else None,
        tag("div.worked-examples", (_example(e, words) for e in examples)) if examples else None,
        tag("p.onward", page_link(words(f"lesson_link.{rule.topic}"), lesson)) if lesson else None,
        id=rule.anchor,
    )


def _mistakes(rules: Rules, words: Words) -> Html:
    """One that cannot be made under these rules gives way to one that can."""
    topics = dict(
        [
            ("third_corner", "third_corner"),
            ("draws", "drawing") if rules.draw_penalty else ("mirrored", "matching"),
            ("bonus", "tile"),
            ("target", "game") if rules.target else ("race", "goal"),
            ("going_out" if rules.going_out else "last_tile", "going_out"),
        ]
    )
    facts = rulebook.wording(rules)

    def mistake(name: str, topic: str) -> Html:
        title, text = (
            words(f"common_mistake.{name}.{part}", **facts) for part in ("title", "text")
        )
        see = tag("a", words("rules_page.see", number=NUMBERS[topic]), href=f"#{anchor(topic)}")
        return tag("li", tag("strong", title), " ", text, " ", see)

    return tag("ul.points-to-note", (mistake(*each) for each in topics.items()))


def _variants(words: Words) -> Content:
    facts = rulebook.facts(RULE_SETS["children"])
    variants = (
        tag(
            "li",
            tag("strong", words(f"variant.{name}.title"), "."),
            " ",
            words(f"variant.{name}.text", **facts),
        )
        for name in ("children", "rounds", "timer", "boxes")
    )
    compare = tag("p.onward", page_link(words("variant.boxes.link"), "variants"))
    return tag("ul.points-to-note", variants), compare


def _contents(names: list[str], words: Words) -> Html:
    links = (tag("a", words(f"chapter.{name}"), href=f"#chapter-{name}") for name in names)
    return tag("nav.contents", links, aria_label=words("rules_page.contents"))


def rules_document(rules: Rules, words: Words) -> Html:
    numbered, examples = numbered_rules(rules, words), worked_examples(rules, words)
    said = {
        name: [_rule(numbered[topic], examples.get(topic, []), rules, words) for topic in topics]
        for name, topics in CHAPTERS.items()
    }
    need = [
        tag("p", words(f"need.{what}", tiles=len(rules.tiles))) for what in ("things", "people")
    ]
    in_detail: dict[str, Content] = {
        "setting_up": said["setting_up"],
        "turn": said["turn"],
        "bonuses": said["bonuses"],
        "end": [said["end"], rulebook.retold_note([rules.name], words)],
        "points": rulebook.points_table([rules], words),
        "mistakes": _mistakes(rules, words),
        "mishaps": said["mishaps"],
        "variants": _variants(words),
    }
    return tag(
        "div.rulebook",
        tag("section.chapter", said["goal"]),
        chapter("need", words, need, said["need"]),
        chapter("six", words, rulebook.six_lines(rules, words), _contents(list(in_detail), words)),
        (chapter(name, words, contents) for name, contents in in_detail.items()),
    )
