"""How soon a page answers and has its runtime, against one that simply starts Pyodide."""

import tempfile
import time
from statistics import median

from tests.benchmarks.host import host, zipped
from tests.benchmarks.stopwatch import answer_time
from tests.browser.reader import PHONE, own_worker, serving

LINES = {"loopback": {}, "1.6 Mbit/s, 150 ms": {"bytes_a_second": 200_000, "latency": 0.15}}
LATER_PAGES = ("turn", "scoring", "referee", "score-pad", "play")

# Seconds spent on a page. On the slow line, the first is read for longer.
GLANCE, READING = 4, 20

BASELINE = """<!DOCTYPE html><link rel="icon" href="data:,"><script type="module">
import {{ loadPyodide }} from "./{pyodide}";
const archive = fetch("{package}").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await archive, "zip");
pyodide.runPython("import triominos");
performance.mark("triominos-ready");
</script>"""


def ready_after(page):
    mark = "performance.getEntriesByName('triominos-ready')[0]?.startTime"
    return page.wait_for_function(mark, timeout=90_000, polling=250).json_value() / 1000


def first_answer(page, url):
    page.goto(url, wait_until="commit")
    page.wait_for_selector("[data-mounted]", state="attached")
    answer_time(page, ".tri-pick", ".tri-slot")
    return page.evaluate("performance.now()") / 1000


def ready_untouched(page, url):
    """Driving a page takes processor time from it, so leave it alone while it starts."""
    page.goto(url, wait_until="commit")
    time.sleep(GLANCE)
    return ready_after(page)


def baseline(page, address, _reading):
    cold = ready_untouched(page, f"{address}plain-matching.html")
    later = [ready_untouched(page, f"{address}plain-{name}.html") for name in LATER_PAGES]
    return f"ready cold {cold:.2f}, next pages {listed(later)}"


def book(page, address, reading):
    answer, cold = first_answer(page, f"{address}matching.html"), ready_after(page)
    time.sleep(reading)
    later = [ready_untouched(page, f"{address}{name}.html") for name in LATER_PAGES]
    again = first_answer(page, f"{address}turn.html")
    answers = f"first answer cold {answer:.2f}, later {again:.2f}"
    return f"ready cold {cold:.2f}, next pages {listed(later)}; {answers}"


def book_with_own_workers(page, address, reading):
    own_worker(page)
    return book(page, address, reading)


def listed(times):
    return f"{' '.join(f'{each:.2f}' for each in times)} (median {median(times):.2f})"


def run(chromium, path, folder):
    pyodide, package = (
        next(folder.rglob(n)).relative_to(folder) for n in ("pyodide.mjs", "triominos.zip")
    )
    for name in ("matching", *LATER_PAGES):
        (folder / f"plain-{name}.html").write_text(
            BASELINE.format(pyodide=pyodide, package=package)
        )
    for file in folder.rglob("*.*"):
        if file.is_file():
            zipped(file)
    for line, settings in LINES.items():
        for visit in (baseline, book, book_with_own_workers):
            # A profile on disk, because a private window's cache is too small for the runtime.
            with (
                serving(folder, host(**settings)) as address,
                tempfile.TemporaryDirectory() as profile,
                chromium.launch_persistent_context(profile, executable_path=path, **PHONE) as phone,
            ):
                measured = visit(phone.new_page(), address, READING if settings else GLANCE)
            print(f"Seconds, {line}, {visit.__name__}: {measured}")
