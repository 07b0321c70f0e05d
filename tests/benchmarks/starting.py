"""How soon a page answers and has its runtime, against one that simply starts Pyodide."""

import tempfile
from statistics import median

from tests.benchmarks.host import host, zipped
from tests.benchmarks.stopwatch import answer_time
from tests.browser.reader import PHONE, serving

LINES = {"loopback": {}, "1.6 Mbit/s, 150 ms": {"bytes_a_second": 200_000, "latency": 0.15}}
LATER_PAGES = ("turn", "hexagon", "bridge")

# Seconds spent on a page once it is ready. On the slow line, the first is read for longer.
GLANCE, READING = 5, 30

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


def book(page, url):
    page.goto(url, wait_until="commit")
    page.wait_for_selector("[data-mounted]", state="attached")
    answer_time(
        page,
        *([".tri-pick", ".tri-slot"] if "matching" in url or "turn" in url else ["[data-do=add]"]),
    )
    return page.evaluate("performance.now()") / 1000, ready_after(page)


def baseline(page, url):
    page.goto(url, wait_until="commit")
    return (ready_after(page),) * 2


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
    print("Seconds to the first answer / to a ready runtime")
    for line, settings in LINES.items():
        for prefix, visit in (("plain-", baseline), ("", book)):
            # A profile on disk, because a private window's cache is too small for the runtime.
            with (
                serving(folder, host(**settings)) as address,
                tempfile.TemporaryDirectory() as profile,
                chromium.launch_persistent_context(
                    profile, executable_path=path, **PHONE
                ) as device,
            ):
                page = device.new_page()
                cold = visit(page, f"{address}{prefix}matching.html")
                later = []
                for name in LATER_PAGES * 2:
                    page.wait_for_timeout(1000 * (READING if not later and settings else GLANCE))
                    later.append(visit(page, f"{address}{prefix}{name}.html"))
            answer, ready = map(median, zip(*later, strict=True))
            pages = (
                f"{later[0][0]:.2f} / {later[0][1]:.2f}; median of six {answer:.2f} / {ready:.2f}"
            )
            print(f"  {line}, {visit.__name__}: cold {cold[0]:.2f} / {cold[1]:.2f}; next {pages}")
