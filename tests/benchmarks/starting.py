"""How soon a page answers and has its runtime, against one that simply starts Pyodide."""

import shutil
import tempfile
import time
from contextlib import contextmanager
from statistics import median

from tests.benchmarks.host import host, zipped
from tests.benchmarks.processor import slowed
from tests.benchmarks.stopwatch import answer_time
from tests.support.browser.reader import PHONE, serving
from triominos.site.runtime import npm
from triominos.site.runtime.packing import package_zip

SLOW_LINE = {"bytes_a_second": 200_000, "latency": 0.15}
# The host's settings, how many times the processor is slowed, and the number of runs.
COLD = {
    "loopback": ({}, 1, 5),
    "1.6 Mbit/s, 150 ms": (SLOW_LINE, 1, 2),
    "loopback, processor slowed four times": ({}, 4, 1),
}
LATER_PAGES = ("turn", "scoring", "referee", "score-pad", "play")
ON_A_PAGE = 4  # seconds

BASELINE = """<!DOCTYPE html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide/pyodide.mjs";
const archive = fetch("package.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await archive, "zip");
pyodide.runPython("import triominos");
performance.mark("triominos-ready");
</script>"""


def ready_after(page):
    mark = "performance.getEntriesByName('triominos-ready')[0]?.startTime"
    return page.wait_for_function(mark, timeout=180_000, polling=250).json_value() / 1000


def first_answer(page, url):
    page.goto(url, wait_until="commit")
    page.wait_for_selector("[data-mounted]", state="attached")
    answer_time(page, ".tri-pick", ".tri-slot")
    return page.evaluate("performance.now()") / 1000


def ready_untouched(page, url):
    """Driving a page takes processor time from it, so leave it alone while it starts."""
    page.goto(url, wait_until="commit")
    time.sleep(ON_A_PAGE)
    return ready_after(page)


def baseline(page, address):
    ready_untouched(page, f"{address}bare/index.html")
    return listed([ready_untouched(page, f"{address}bare/{name}.html") for name in LATER_PAGES])


def book(page, address):
    cold = first_answer(page, f"{address}matching.html")
    ready_after(page)
    page.wait_for_selector("text=Works offline", timeout=180_000)
    later = [ready_untouched(page, f"{address}{name}.html") for name in LATER_PAGES]
    again = first_answer(page, f"{address}turn.html")
    return f"{listed(later)}; first answer cold {cold:.2f}, later {again:.2f}"


def listed(times):
    return f"{' '.join(f'{each:.2f}' for each in times)} (median {median(times):.2f})"


def add_bare_pages(folder):
    shutil.copytree(npm.node_modules() / "pyodide", folder / "pyodide")
    (folder / "package.zip").write_bytes(package_zip())
    for name in ("index", *LATER_PAGES):
        (folder / f"{name}.html").write_text(BASELINE)


def run(chromium, path, folder):
    @contextmanager
    def new_phone(settings, **options):
        # A profile on disk, because a private window's cache is too small for the runtime.
        with (
            serving(folder, host(**settings)) as address,
            tempfile.TemporaryDirectory() as profile,
            chromium.launch_persistent_context(
                profile, executable_path=path, **PHONE, **options
            ) as phone,
        ):
            yield phone.new_page(), address

    def cold(name, settings, slower):
        sent = []
        # The offline book is fetched only after that, and would be counted while we look.
        with new_phone(settings | {"sent": sent}, service_workers="block") as (page, address):
            time.sleep(1)
            with slowed(page, slower):
                return ready_untouched(page, address + name), sum(sent) / 1e6

    add_bare_pages(folder / "bare")
    for file in folder.rglob("*.*"):
        if file.is_file():
            zipped(file)
    for line, (settings, slower, runs) in COLD.items():
        names = ("bare/index.html", "score-pad.html")
        pairs = [[cold(name, settings, slower) for name in names] for _ in range(runs)]
        bare, pad = ([seconds for seconds, _ in each] for each in zip(*pairs, strict=True))
        print(f"Seconds to a cold start, {line}: bare {listed(bare)}, pad {listed(pad)}", end="")
        print(f"; {median(pad) / median(bare):.2f} of its time")
    print("Fetched by then: bare {:.2f} MB, pad {:.2f} MB".format(*(mb for _, mb in pairs[0])))
    for visit in (baseline, book):
        with new_phone({}) as (page, address):
            print(f"Seconds on later pages, {visit.__name__}: {visit(page, address)}")
