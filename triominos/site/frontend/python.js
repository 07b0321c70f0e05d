/** Starts Pyodide with the package in it, as quickly as can be. */
/** @import { PyodideAPI } from "pyodide" */
import { keepSnapshot, recallSnapshot } from "./snapshot.js";

const indexURL = new URL(BUILD.pyodide, import.meta.url).href;
const SNAPSHOT_PATIENCE = 10_000;
const REHEARSE_AFTER = 20;

const realFetch = fetch;

/** @param {string | URL} address */
async function download(address) {
  // Once the book is saved for offline use, this is quicker than asking the service worker.
  const saved = await self.caches?.match(address).catch(() => undefined);
  const response = saved ?? (await realFetch(address));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response;
}

/** @param {string | URL} address */
export const bytes = async (address) => new Uint8Array(await (await download(address)).arrayBuffer());

// Pyodide would get these two late, and if either failed only log it and wait for ever.
// So they are started here, alongside everything else, and handed over when it asks.
const compiled = WebAssembly.compileStreaming(download(`${indexURL}pyodide.asm.wasm`));
const library = bytes(`${indexURL}python_stdlib.zip`);
const parts = Promise.all([compiled, library]);
// Reported by `load`.
parts.catch(() => {});

self.fetch = async (address, options) => {
  if (String(address).endsWith(".wasm")) return new Response();
  if (String(address).endsWith("python_stdlib.zip")) return new Response(await library);
  return realFetch(address, options);
};

/**
 * Hands Pyodide the compiled module. It would swallow a failure here too, such as no memory.
 * @returns {Promise<never>} rejects with that failure
 */
function handOverModule() {
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const module = await compiled;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
  });
}

/** @returns {Promise<PyodideAPI & {makeMemorySnapshot: () => Uint8Array}>} */
async function load(/** @type {object} */ options) {
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const loading = Promise.race([handOverModule(), loadPyodide({ indexURL, ...options })]);
  const [pyodide] = await Promise.all([loading, parts]);
  return pyodide;
}

/**
 * Snapshots are a private part of Pyodide, hence the underscores and the way back.
 * One holds memory but no files, which is why `load_everything` has to read them all.
 * @param {Response} snapshot
 */
async function resume(snapshot) {
  try {
    /** @type {Promise<never>} */
    const giveUp = new Promise((_, reject) => setTimeout(reject, SNAPSHOT_PATIENCE));
    return await Promise.race([load({ _loadSnapshot: snapshot.arrayBuffer() }), giveUp]);
  } catch (error) {
    console.info("The snapshot did not load; starting afresh.", error);
    await keepSnapshot();
    return startAfresh();
  }
}

async function startAfresh() {
  const packed = bytes(new URL("triominos.zip", import.meta.url));
  const [pyodide, archive] = await Promise.all([load({ _makeSnapshot: true }), packed]);
  pyodide.FS.writeFile("/tmp/triominos.zip", archive);
  pyodide.runPython(`
    import zipfile
    zipfile.ZipFile("/tmp/triominos.zip").extractall()
    from triominos.activities.core.host import answer, load_everything, rehearse
    load_everything()
  `);
  try {
    await keepSnapshot(pyodide.makeMemorySnapshot());
  } catch (error) {
    console.info("No snapshot was made.", error);
  }
  return pyodide;
}

export async function loadPython() {
  const snapshot = await recallSnapshot();
  return snapshot ? resume(snapshot) : startAfresh();
}

/** @returns {Promise<(request: string) => string>} `host.answer` */
export async function startPython() {
  const pyodide = await loadPython();
  // The browser compiles each part of Python as it is first used, so spare the first tap that.
  setTimeout(() => pyodide.runPython("rehearse()"), REHEARSE_AFTER);
  return pyodide.globals.get("answer");
}
