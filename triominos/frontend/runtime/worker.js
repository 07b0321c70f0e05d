/** Answers for the activities, off the page's thread. */
import { percent, watchProgress } from "./downloads.js";
import { startPython } from "./python.js";

watchProgress(() => postMessage({ percent }));

const started = startPython(self.name);
// Reported when the page asks.
started.catch(() => {});

/**
 * @param {unknown} error
 * @returns {import("../common/types.js").Health}
 */
function causeOf(error) {
  if (error instanceof RangeError || /out of memory/i.test(String(error))) return "no_memory";
  return error instanceof WebAssembly.CompileError ? "too_old" : "failed";
}

// A message with no request asks whether Python is up.
self.onmessage = async ({ data: { id, request } }) => {
  let answer;
  try {
    answer = await started;
    postMessage(request ? { id, reply: await answer(request) } : { ready: true });
  } catch (error) {
    const isActivitys = answer && /** @type {Error} */ (error).name === "PythonError";
    postMessage({ ...(isActivitys ? { id } : { failed: causeOf(error) }), error: String(error) });
  }
};
