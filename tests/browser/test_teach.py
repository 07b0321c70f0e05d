import re

from playwright.sync_api import expect

from tests.support.browser.reader import activity, do, follow, lay, press, settled, tab_to
from triominos.teaching.exercises.own import QuestionSet, question_from
from triominos.teaching.exercises.sharing import set_link
from triominos.views.board.examples import written

PROJECTOR = {"viewport": {"width": 1920, "height": 1080}, "has_touch": False}
ON_SLIDE = ".book-on-slide :is(.tri-table, .tri-figure) > svg"


def printed_sides(page):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter")))


def key(page, name):
    page.keyboard.press(name)
    expect(page.locator("[aria-busy]")).to_have_count(0)


def board_fills_the_screen(page):
    box = page.locator(ON_SLIDE).bounding_box()
    return box["height"] >= 720 and box["y"] + box["height"] <= 1080


def in_the_code(page):
    code = page.locator(".book-join [data-drawn]")
    expect(code).to_have_attribute("data-drawn", page.url.replace("present&", ""))
    return code.get_attribute("data-drawn")


def ask(page, kind, **typed):
    """From the referee, with its position."""
    follow(page.get_by_role("link", name="Make this a question"))
    maker = activity(page, 1)
    do(maker, "kind", kind)
    for name, text in typed.items():
        maker.locator(f"[name={name}]").fill(text)
    press(maker, "Keep this question")
    return maker


def test_a_set_is_made_answered_printed_and_presented(visit):
    teacher = visit("referee.html")
    referee = activity(teacher)
    for mode, cell, corners in (("copy", "0,0", "441"), ("judge", "0,1", "445")):
        do(referee, "mode", mode)
        do(referee, "tap", cell)
        for number in corners:
            do(referee, "number", number)
    position = teacher.url
    ask(teacher, "fit")
    teacher.goto(position)
    ask(teacher, "best", rack="4-4-5 1-2-4")
    teacher.goto(position)
    maker = ask(teacher, "points", point="<b>Add</b> all three")
    press(maker, "Move question 3 up")
    maker.get_by_label("Name of this set").fill("Class 4B")
    press(maker, "Save name and share")
    teacher.reload()
    address = maker.get_by_role("button", name="Copy link").get_attribute("data-address")

    learner = visit(address)
    quiz = activity(learner)
    for answer in ("detached", "fits"):
        do(quiz, "choose", answer)
    expect(learner.get_by_text("Your own questions")).to_be_hidden()
    do(quiz, "next")
    quiz.get_by_label("Points").fill("13")
    press(quiz, "Check")
    expect(quiz).to_contain_text("<b>Add</b> all three")
    do(quiz, "next")
    lay(quiz, "4-4-5", "0,1")
    do(quiz, "next")
    expect(quiz).to_contain_text("2 of 3 right first time")
    expect(quiz.locator("li")).to_contain_text(["It does lie against another tile"])

    slides = maker.get_by_role("link", name="Present").get_attribute("href")
    maker.get_by_role("link", name="On paper").click()
    expect(teacher.locator(".tri-paper")).to_contain_text("<b>Add</b> all three")
    assert printed_sides(teacher) == 2

    room = visit(slides, **PROJECTOR)
    expect(room.locator(".book-presenter output")).to_have_text("1 / 3")
    shown = activity(room)
    for forward, answer in (("Space", "Yes, it fits"), ("ArrowRight", "13"), ("PageDown", "tile")):
        settled(shown)
        expect(shown.locator(".tri-view")).not_to_contain_text("The answer")
        assert board_fills_the_screen(room)
        if answer == "13":
            shown.get_by_label("Points").fill("12")
        key(room, forward)
        expect(shown).to_contain_text(f"The answer: {answer}", ignore_case=True)
        expect(shown.locator("[data-do=next]")).to_be_hidden()
        key(room, forward)
    key(room, "PageUp")
    expect(activity(visit(in_the_code(room)))).to_contain_text("Question 2 of 3")
    key(room, "Escape")
    expect(room.locator(".book-header")).to_be_visible()


def test_three_learners_hand_in_and_the_teachers_table_agrees(visit):
    def result_of(name, *numbers, hints=0):
        quiz = activity(visit(f"teach.html#{link}"))
        for _ in range(hints):
            do(quiz, "hint")
        for number in numbers:
            quiz.get_by_label("Points").fill(number)
            press(quiz, "Check")
        do(quiz, "next")
        quiz.get_by_label("Your first name").fill(name)
        press(quiz, "Make my result")
        return quiz.locator("[data-drawn]").get_attribute("data-drawn")

    board, place = written("slanted_bridge")
    link = set_link(
        QuestionSet("Club", [question_from({"kind": "points", "board": board, "place": place})])
    )
    results = [
        result_of("Ann", "50"),
        result_of("<b>Ben", "10", "50"),
        result_of("Cas", "50", hints=2),
    ]
    teacher = visit("teach.html")
    for result, news in zip([*results, results[0]], ["Ann", "<b>Ben", "Cas", "once"], strict=True):
        teacher.goto(result)
        expect(activity(teacher, 2).locator(".tri-good")).to_contain_text(news)
    expect(teacher.locator(".tri-class-table")).to_be_in_viewport()
    teacher.reload()
    rows = ["<b>Ben0/1✕", "Ann1/1✓", "Cas0/1✓2 hints", "Everyone1/3"]
    expect(teacher.locator(".tri-class-table tbody tr")).to_have_text(rows)


def test_a_lesson_is_presented_and_earns_no_stars(visit):
    room = visit("bridge.html", **PROJECTOR)
    activity(room)
    tab_to(room, room.get_by_role("button", name="Present"))
    room.keyboard.press("Enter")
    expect(room.locator(".book-presenter")).to_be_focused()
    covered = room.locator(".book-on-slide [data-answer]")
    for has_board in (True, False, True, True, True):
        assert board_fills_the_screen(room) if has_board else not room.locator(ON_SLIDE).count()
        key(room, "PageDown")
    expect(covered.first).to_be_hidden()
    expect(room.locator(".book-join")).to_be_hidden()
    key(room, "PageDown")
    expect(covered.first).to_be_visible()
    for _ in range(4):
        key(room, "PageDown")
    expect(visit(in_the_code(room)).get_by_text("(2\xa0of\xa03)").first).to_be_in_viewport()

    room.goto(room.url.replace("bridge", "spot-a-bridge").split("?")[0] + "?present")
    expect(room.locator(".book-presenter")).to_be_visible()
    stage = activity(room)
    do(stage, "choose", "bridge")
    expect(stage).to_contain_text("Right!")
    assert room.evaluate("localStorage.getItem('triominos:progress')") is None


def test_the_ten_minute_lesson_is_one_printed_side(visit):
    for path in ("teach.html", "nl/teach.html"):
        page = visit(path)
        page.emulate_media(media="print")
        expect(page.locator(".tri-plan")).to_be_visible()
        assert printed_sides(page) == 1
