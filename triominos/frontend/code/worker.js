/** The worker for a reader's own code. It serves one page, which ends it on Stop. */
import { bytes } from "../runtime/downloads.js";
import { completeLibrary, loadPython } from "../runtime/python.js";

// Stored games are out of any worker's reach. These lead to the offline book, its locks or a host.
const OUT_OF_BOUNDS = [
  ...["caches", "indexedDB", "locks", "storage", "serviceWorker", "BroadcastChannel", "Worker"],
  ...["fetch", "XMLHttpRequest", "WebSocket", "EventSource", "postMessage"],
];

const post = self.postMessage.bind(self);
let job = 0;

function closeDoors() {
  for (const start of [self, navigator]) {
    for (let holder = start; holder; holder = Object.getPrototypeOf(holder)) {
      for (const name of OUT_OF_BOUNDS) Reflect.deleteProperty(holder, name);
    }
  }
}

async function startKernel() {
  const [pyodide, sources] = await Promise.all([loadPython(), bytes("notebook.zip")]);
  await completeLibrary(pyodide);
  pyodide.unpackArchive(sources, "zip");
  const start = pyodide.runPython(`
    __import__("importlib").invalidate_caches()
    from triominos.site.runtime.in_browser.kernel import start
    start
  `);
  closeDoors();
  return start((/** @type {string} */ output) => post({ id: job, output }));
}

const started = startKernel();
// Reported with the first job.
started.catch(() => {});

self.onmessage = async ({ data: { id, cells, board, request } }) => {
  let kernel;
  try {
    kernel = await started;
    job = id;
    post({ id, began: true });
    post({ id, done: true, reply: cells ? kernel.run(cells) : kernel.answer(board, request) });
  } catch (error) {
    if (kernel && /** @type {Error} */ (error).name === "PythonError") {
      post({ id, error: String(error) });
    } else {
      post({ failed: kernel ? "crashed" : "not_loaded", error: String(error) });
    }
  }
};
