import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import storage
from tests.support.browser.reader import activity, do, press, without_runtime
from tests.support.known import SAMPLES
from tests.support.scorekeeper import watched_game
from triominos.words import number

RULE_SET = '{"format":"triominos-rule-set","version":1,"name":"goliath"}'


def begin(page, players="Ann, Ben"):
    root = activity(page)
    root.get_by_label("Players, in order of play").fill(players)
    press(root, "Start scoring")
    return root


def expect_totals(root, totals):
    expect(root.locator(".tri-scores strong:visible")).to_have_text([number(n) for n in totals])


def enter(root, action, value):
    if action != "racks":
        return do(root, action, value)
    if not root.locator("form[data-do=racks]").count():
        press(root, "End round")
    root.locator("[name=out]").select_option(value["out"])
    for name in value.keys() - {"out"}:
        root.locator(f"[name={name}]").fill(value[name])
    return press(root, "Write it down")


def test_a_whole_game_with_a_reload_and_a_correction(visit):
    game, taps = watched_game(2, "goliath", seed=51)
    page = visit("score-pad.html")
    root = begin(page)
    plain = [i for i in range(40, len(taps)) if taps[i][0] == taps[i - 1][0] == "value"]
    for index, (action, value) in enumerate(taps):
        if index == plain[0]:
            enter(root, action, (value + 3) % 16)
            page.reload()
            root.locator(".tri-line").last.click()
            root.get_by_label("Tile or value").fill(str(value))
            press(root, "Write it down")
        else:
            enter(root, action, value)
    expect_totals(root, game.totals)
    expect(root).to_contain_text(f"The winner: {['Ann', 'Ben'][game.winners[0]]}")


def test_a_turn_needs_no_scrolling_even_with_six_players(visit):
    root = begin(visit("score-pad.html"), "6")
    do(root, "starter", 0)
    do(root, "value", 9)
    for key in root.locator(".tri-pad :is(button, .tri-scores li)").all():
        expect(key).to_be_in_viewport(ratio=0.99)


def test_two_tabs_lose_nothing_and_standings_show_before_the_runtime(visit):
    page = visit("score-pad.html")
    first = begin(page)
    do(first, "starter", 0)
    other = page.context.new_page()
    other.goto(page.url)
    second = activity(other)
    do(second, "value", 9)
    expect_totals(first, [9, 0])
    do(first, "figure", "bridge")
    expect(second.locator("[data-value=bridge]")).to_have_attribute("aria-pressed", "true")
    do(second, "value", 4)
    expect_totals(first, [9, 44])
    without_runtime(page)
    page.reload()
    expect_totals(first, [9, 44])


@pytest.mark.parametrize("fault", ["denied", "full", "damaged", "newer"])
def test_storage_faults_are_reported_and_nothing_is_overwritten(visit, fault):
    page = visit(
        "score-pad.html", before=storage.deny if fault == "denied" else None, tolerate="denied"
    )
    sample = (SAMPLES / "score-pads-1.json").read_text("utf-8")
    before = {
        "full": sample,
        "damaged": sample[:99],
        "newer": sample.replace('"version":1', '"version":99'),
    }
    if fault != "denied":
        storage.store(page, "score-pad", before[fault])
        page.reload()
    if fault == "full":
        storage.store(page, "rule-set", RULE_SET)  # this one can still be written over
        page.evaluate(storage.FILL_UP)
        press(activity(page), "New game")
    root = begin(page)
    expect(root.locator(f"[data-notice=storage_{fault}]")).to_be_visible()
    do(root, "starter", 0)
    do(root, "value", 7)
    expect_totals(root, [7, 0])
    if fault == "damaged":
        assert storage.set_aside(page) == [before[fault]]
    elif fault != "denied":
        assert storage.stored(page, "score-pad") == before[fault]


def test_names_stay_text_from_the_draw_to_the_files(visit, tmp_path):
    names = ["<b>x</b>", "=1+1", 'O\'Neil "Zoë" 🎲', "<img src=x onerror=a()>"]
    page = visit("who-starts.html")
    activity(page).get_by_label("Players, clockwise").fill("\n".join(names))
    press(activity(page), "Who starts?")
    page.get_by_role("link", name="Keep score for these players").click()
    page.wait_for_url("**/score-pad.html*")
    root = activity(page)
    expect(root.get_by_label("Players, in order of play")).not_to_have_value("")
    press(root, "Start scoring")
    do(root, "value", 9)
    assert sorted(root.locator(".tri-scores bdi").all_text_contents()) == sorted(names)
    assert set(names) <= set(root.locator(".tri-running text").all_text_contents())
    assert root.locator("b, img").count() == 0

    root.get_by_text("Save or open a file").click()
    with page.expect_download() as saving:
        press(root, "Save as a file")
    saving.value.save_as(tmp_path / "game.json")
    assert sorted(json.loads((tmp_path / "game.json").read_text("utf-8"))["players"]) == sorted(
        names
    )
    (tmp_path / "big.json").write_text("é" * 600_000, "utf-8")
    root.locator("input[type=file]").set_input_files(tmp_path / "big.json")
    expect(root).to_contain_text("too big")
    do(root, "value", 5)
    root.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    expect_totals(root, [9, 0, 0, 0])


def test_the_timer_signals(visit):
    page = visit("score-pad.html", before=lambda page: page.clock.install(), new=True)
    activity(page).get_by_label("Turn timer").select_option("30")
    root = begin(page)
    do(root, "starter", 0)
    page.clock.fast_forward(31_000)
    expect(root.get_by_role("timer")).to_have_text("Time!")
    expect_totals(root, [0, 0])


def test_the_chosen_rules_are_remembered_by_the_tools(visit):
    page = visit("rules.html", before=without_runtime)
    press(activity(page, 1), "Which rules are in my box?")
    press(activity(page, 1), "One point")
    press(activity(page, 1), "56, from 0 to 5")
    expect(activity(page)).to_contain_text("Our rules: Children’s")
    for tool in ("score-pad", "referee", "who-starts"):
        page.goto(f"{page.url.rpartition('/')[0]}/{tool}.html")
        expect(activity(page).get_by_label("Rule set")).to_have_value("children")


def test_house_rules_saved_on_a_slow_line_reach_the_next_page_and_a_lesson(visit, address):
    page = visit("rules.html", before=without_runtime)
    activity(page).get_by_text("Our box and house rules").click()
    activity(page).get_by_label("Double hexagon").fill("100")
    page.get_by_role("button", name="Save our rules").click()
    page.goto("about:blank")
    page.context.unroute_all(behavior="ignoreErrors")
    page.goto(f"{address}referee.html")
    expect(activity(page)).to_contain_text("Double hexagon: 100")
    without_runtime(page)
    page.goto(f"{address}hexagon.html")
    note = page.locator("p:has(.tri-assumes-double_hexagon) + .tri-rule-note")
    expect(note).to_contain_text("A double hexagon earns 100. See rule 12.")


def test_a_released_rule_set_choice_opens(visit):
    page = visit("rules.html")
    storage.store(page, "rule-set", (SAMPLES / "rule-set-1.json").read_text())
    page.reload()
    expect(activity(page)).to_contain_text("Our rules: Pressman")


def test_one_lines_text_stays_out_of_another_and_undo_outlasts_a_reload(visit):
    page = visit("score-pad.html")
    root = begin(page)
    do(root, "starter", 0)
    for value in (10, 5, 7, 8):
        do(root, "value", value)
    press(root, "End round")
    root.get_by_label("Ann’s rack").fill("9 + 8")
    do(root, "edit", "0 1")
    root.get_by_label("Figure").select_option("hexagon")
    do(root, "edit", "0 3")
    root.get_by_label("Tile or value").fill("9")
    press(root, "Write it down")
    expect_totals(root, [17, 14])
    page.reload()
    expect(root.get_by_label("Ann’s rack")).to_have_value("9 + 8")
    press(root, "Undo")
    expect_totals(root, [17, 13])
    expect(root).to_contain_text("Undone: the correction in round 1.")


def test_our_rules_are_settled_once_and_reach_the_tools_and_another_phone(visit):
    page = visit("rules.html")
    root = activity(page)
    root.get_by_text("Our box and house rules").click()
    root.get_by_label("The tiles in the box").select_option("both-ways")
    root.get_by_label("Double hexagon").fill("100")
    press(root, "Save our rules")
    expect(root).to_contain_text("Shuffle the 76 tiles")
    root.get_by_text("Pass these rules to another phone").click()
    expect(root.locator("[data-qr] svg")).to_be_visible()
    link = root.locator("[data-qr]").get_attribute("data-qr")
    for tool in ("score-pad", "referee", "print"):
        page.goto(f"{page.url.rpartition('/')[0]}/{tool}.html")
        expect(activity(page)).to_contain_text("Double hexagon: 100")

    other = visit(link)
    expect(activity(other)).to_contain_text("These are not your rules")
    assert storage.stored(other, "rule-set") is None
    press(activity(other), "Make these our rules")
    assert "double_hexagon:100" in storage.stored(other, "rule-set")
