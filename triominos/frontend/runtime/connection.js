/** Reaches the worker: one that outlives the page if the browser has those, or else its own. */

/**
 * @typedef {object} Connection
 * @property {Worker | MessagePort} port
 * @property {Promise<unknown>} lost settles if the worker is gone
 */

// A shared worker greets a page before Python has arrived, so this is ample on a slow line too.
const GREETING_PATIENCE = 10_000;

/** Only a browser that knows the option reads it. The address is invalid, so nothing starts. */
export function workersCanOutlivePages() {
  let known = false;
  const options = Object.defineProperty({}, "extendedLifetime", { get: () => (known = true) });
  try {
    new SharedWorker("http://", options);
  } catch {
    // As intended.
  }
  return known && isSecureContext;
}

/**
 * @param {URL} script
 * @returns {Promise<Connection>}
 */
function shared(script) {
  return new Promise((resolve, reject) => {
    const options = { type: /** @type {const} */ ("module"), extendedLifetime: true };
    const worker = new SharedWorker(script, options);
    worker.onerror = reject;
    setTimeout(reject, GREETING_PATIENCE);
    worker.port.onmessage = ({ data }) =>
      resolve({ port: worker.port, lost: navigator.locks.request(data.lock, () => {}) });
  });
}

/**
 * @param {URL} script
 * @returns {Connection}
 */
function own(script) {
  const worker = window.earlyWorker ?? new Worker(script, { type: "module" });
  delete window.earlyWorker;
  const lost = new Promise((done) => (worker.onerror = done));
  return { port: worker, lost: lost.then(() => worker.terminate()) };
}

/** @param {URL} script */
export async function connect(script) {
  if (window.earlyWorker || !workersCanOutlivePages()) return own(script);
  // A browser that denies storage refuses shared workers too, and one that hangs sends no error.
  return shared(script).catch(() => own(script));
}
