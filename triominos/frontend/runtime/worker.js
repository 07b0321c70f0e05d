/** Answers for the activities, off the page's thread. It serves one page or, if shared, many. */
import { percent, watchProgress } from "./downloads.js";
import { startPython } from "./python.js";

/** @type {Set<MessagePort | Window>} the pages that are waiting for Python */
const waiting = new Set();
watchProgress(() => waiting.forEach((page) => page.postMessage({ percent })));

const started = startPython();
// Reported when a page asks.
started.catch(() => {});

/**
 * @param {unknown} error
 * @returns {import("../common/types.js").Health}
 */
function causeOf(error) {
  if (error instanceof RangeError || /out of memory/i.test(String(error))) return "no_memory";
  return error instanceof WebAssembly.CompileError ? "too_old" : "failed";
}

/**
 * A message with no request asks whether Python is up.
 * @param {MessagePort | Window} page
 */
function serve(page) {
  page.onmessage = async (/** @type {MessageEvent} */ { data: { id, request } }) => {
    let answer;
    try {
      if (!request && percent) page.postMessage({ percent });
      waiting.add(page);
      answer = await started;
      waiting.delete(page);
      page.postMessage(request ? { id, reply: await answer(request) } : { ready: true });
    } catch (error) {
      if (answer && /** @type {Error} */ (error).name === "PythonError") {
        return page.postMessage({ id, error: String(error) });
      }
      page.postMessage({ failed: causeOf(error), error: String(error) });
      // Or a retry would find this same broken worker.
      close();
    }
  };
}

if ("onconnect" in self) {
  // Pages are not told when a shared worker is gone, but they can wait for a lock that it held.
  const lock = `triominos:${crypto.randomUUID()}`;
  const held = new Promise((taken) => navigator.locks.request(lock, () => new Promise(taken)));
  self.onconnect = async (/** @type {MessageEvent} */ { ports: [page] }) => {
    await held;
    serve(page);
    page.postMessage({ lock });
  };
} else {
  serve(self);
}
