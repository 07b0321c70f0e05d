"""How soon a tap is answered, and how much a lesson weighs."""

from random import Random
from urllib.parse import urlsplit

from tests.benchmarks.host import host, zipped
from tests.benchmarks.processor import slowed
from tests.benchmarks.stopwatch import answer_time, report
from tests.support.browser import storage
from tests.support.browser.reader import PHONE, activity, press, ready, serving, showing
from tests.support.known import ALL_56
from triominos import Rules
from triominos.activities.learn.try_board import TryBoard
from triominos.activities.practise.sets import ExerciseSet
from triominos.documents.score_pad import Draft, write_stored_pads
from triominos.engine.pad.game import Pad
from triominos.engine.pad.written import RackLeft, WrittenRound
from triominos.engine.turn import Turn

LESSONS = (
    "index",
    "start",
    "tiles",
    "matching",
    "turn",
    "bridge",
    "hexagon",
    "scoring",
    "variants",
)

# Times each request to the worker, for answers that do not follow a click.
TIME_WORKER = """window.times = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
    const began = performance.now();
    const done = ({data}) => data.id === message.id && times.push(performance.now() - began);
    if (message.request) this.addEventListener("message", done);
    post.call(this, message);
}"""


def cold_lessons(browser, address, folder):
    weights, times = {}, []
    for lesson in LESSONS:
        page = browser.new_page(**PHONE, service_workers="block")
        asked = []
        page.on("request", lambda request, asked=asked: asked.append(urlsplit(request.url).path))
        page.goto(f"{address}{lesson}.html", wait_until="networkidle")
        weights[lesson] = sum(
            len(zipped(folder / path[1:])) for path in set(asked) if path[0] == "/"
        )
        first = page.locator("[data-activity]").first
        taps = [tap for tap in (".tri-pick", ".tri-slot") if first.locator(tap).count()]
        if ".tri-slot" in taps:
            times.append(answer_time(page, *taps))
            assert not page.locator("[data-runtime=ready]").count()
        page.context.close()
    report("First move on a cold lesson", times)
    heaviest = max(weights, key=weights.get)
    print(f"Heaviest lesson, runtime aside: {heaviest}, {weights[heaviest] / 1000:.0f} kB gzipped")


def full_table(page, address):
    showing(TryBoard(" ".join(ALL_56[:-1]), "2-4-5").shell())(page)
    page.goto(f"{address}index.html")
    ready(page)
    taps = ["[data-cell='1,-8']", "[data-do=undo]"] * 20
    report("A move with 55 tiles down", [answer_time(page, tap) for tap in taps])
    with slowed(page, 4):
        report("The same, processor slowed four times", [answer_time(page, tap) for tap in taps])


def new_exercises(page, address):
    page.goto(f"{address}endless.html")
    ready(page)
    for seed in range(100):
        page.evaluate(
            "link => location.hash = link", ExerciseSet(str(seed), "mixed", "hard").link()
        )
        page.wait_for_function("count => times.length > count", arg=seed)
    report("A new hard exercise", page.evaluate("times"))


def scored_game(rounds, seed):
    """Four players and 40 turns a round. The last round is still in play."""
    random, seats, written = Random(seed), (0, 1, 2, 3), []
    for _ in range(rounds):
        turns = [Turn(seat=n % 4, tile=random.randrange(16), draws=1) for n in range(40)]
        written.append(WrittenRound(seats, racks=(RackLeft(9, 1),) * 4).with_lines(turns))
    game = Pad(("Ann", "Ben", "Cas", "Dee"), Rules(), 100, seats, tuple(written))
    return game.with_racks(rounds - 1, None)


def pad_entries(page, address):
    cases = {
        "after 1,000 turns": [scored_game(25, 1)],
        "with one stored game": [scored_game(4, 0)],
        "with 300 stored games": [scored_game(4, seed) for seed in range(300)],
    }
    for case, games in cases.items():
        page.goto(f"{address}index.html")
        storage.store(page, "score-pad", write_stored_pads(games, Draft()))
        page.goto(f"{address}score-pad.html")
        page.wait_for_selector("[data-do=value]")
        times = [answer_time(page, "[data-do=value]") for _ in range(20)]
        report(f"A score pad entry {case}", times)


def computer_moves(page, address):
    page.goto(f"{address}play.html")
    ready(page)
    root = activity(page)
    root.get_by_text("Choose players and rules").click()
    for seat in (0, 1):
        root.locator(f"[name=plays{seat}]").select_option("thinks_ahead")
    root.get_by_label("Game code").fill("1")
    press(root, "Deal")
    page.wait_for_selector("[data-do=review]", timeout=200_000)
    report("A move by the strongest computer player", page.evaluate("times"))


def run(chromium, path, folder):
    with chromium.launch(executable_path=path) as browser, serving(folder, host()) as address:
        cold_lessons(browser, address, folder)
        page = browser.new_page(**PHONE, service_workers="block")
        page.add_init_script(TIME_WORKER)
        for measure in (full_table, new_exercises, pad_entries, computer_moves):
            measure(page, address)
