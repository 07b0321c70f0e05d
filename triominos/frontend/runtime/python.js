/** Starts Pyodide with the package in it, as quickly as can be. */
/** @import { PyodideAPI } from "pyodide" */
import { bytes, download, unpacked, unpacking } from "./downloads.js";
import { inPieces, keep, recall } from "./start-cache.js";

const indexURL = new URL(BUILD.pyodide, import.meta.url).href;
const SNAPSHOT_PATIENCE = 10_000;
const REHEARSE_AFTER = 20;
const MEMORY_PAGE = 65_536;

/**
 * As xz a file is a quarter smaller than a host's gzip. It is unpacked once, as it arrives.
 * @param {"wasm" | "zip"} kind
 * @param {string} address
 */
async function unpackedOnce(kind, address) {
  const kept = await recall(kind);
  if (kept) return kept;
  const file = new Response(await unpacking(address), { headers: { "Content-Type": `application/${kind}` } });
  keep(kind, file.clone());
  return file;
}

// Pyodide would get these one after another, and if one failed only log it and wait for ever.
// So they are started here, together, and handed over when it asks.
const compiled = WebAssembly.compileStreaming(unpackedOnce("wasm", `${indexURL}pyodide.asm.wasm.xz`));
const library = unpackedOnce("zip", "core-library.zip.xz").then((file) => file.arrayBuffer());
const scripts = Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map((s) => import(indexURL + s)));
const parts = Promise.all([compiled, library, scripts]);
// Reported by `load`.
parts.catch(() => {});

// A failure is ours to report. Pyodide would only fill the console with its consequences.
const handedOver = library.catch(() => new Promise(() => {}));
self.fetch = async (address) => new Response(String(address).endsWith(".zip") ? await handedOver : "");

/**
 * Pyodide asks for as much memory as a snapshot needs, but its module takes no notice.
 * @param {WebAssembly.Instance} instance
 * @param {Promise<ArrayBuffer>} [snapshot]
 */
async function makeRoom(instance, snapshot) {
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  const short = ((await snapshot)?.byteLength ?? 0) - memory.buffer.byteLength;
  // Rounded down, as a snapshot is whole pages and a small header.
  if (short > 0) memory.grow(Math.floor(short / MEMORY_PAGE));
  return instance;
}

/**
 * Hands Pyodide the compiled module. It would swallow a failure here too, such as no memory.
 * @param {Promise<ArrayBuffer>} [snapshot]
 * @returns {Promise<never>} rejects with that failure
 */
function handOverModule(snapshot) {
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const module = await compiled;
      const instance = WebAssembly.instantiate(module, imports).then((it) => makeRoom(it, snapshot));
      instance.catch(reject);
      return { module, instance: await instance };
    };
  });
}

/**
 * @param {{_makeSnapshot?: true, _loadSnapshot?: Promise<ArrayBuffer>}} options
 * @returns {Promise<PyodideAPI & {makeMemorySnapshot: () => Uint8Array}>}
 */
async function load(options) {
  const [{ loadPyodide }] = await scripts;
  // The site offers none of Pyodide's packages, so their list need not be fetched.
  const lockFileContents = { info: BUILD.about, packages: {} };
  const starting = loadPyodide({ indexURL, lockFileContents, ...options });
  const loading = Promise.race([handOverModule(options._loadSnapshot), starting]);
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
    await keep("snapshot");
    return startAfresh();
  }
}

async function startAfresh() {
  const packed = unpacked("triominos.zip.xz");
  const [pyodide, archive] = await Promise.all([load({ _makeSnapshot: true }), packed]);
  pyodide.FS.writeFile("/tmp/triominos.zip", archive);
  pyodide.runPython(`
    import zipfile
    zipfile.ZipFile("/tmp/triominos.zip").extractall()
    from triominos.activities.core.host import answer, load_everything, rehearse
    load_everything()
  `);
  try {
    // Not awaited: the reader has no need to wait while it is written.
    keep("snapshot", new Response(inPieces(pyodide.makeMemorySnapshot())));
  } catch (error) {
    console.info("No snapshot was made.", error);
  }
  return pyodide;
}

export async function loadPython() {
  const snapshot = await recall("snapshot");
  return snapshot ? resume(snapshot) : startAfresh();
}

/**
 * Python starts with only the modules that the activities import.
 * @param {PyodideAPI} pyodide
 */
export async function completeLibrary(pyodide) {
  const whole = await bytes(`${indexURL}python_stdlib.zip`);
  // Not by its position in the path, which shifts when Python resumes from a snapshot.
  const place = "next(it for it in __import__('sys').path if it.endswith('.zip'))";
  pyodide.FS.writeFile(pyodide.runPython(place), whole);
  pyodide.runPython("__import__('importlib').invalidate_caches()");
}

/**
 * @param {string} language
 * @returns {Promise<(request: string) => Promise<string>>} `host.answer`
 */
export async function startPython(language) {
  /** @type {Promise<Record<string, string>>} */
  const fetching = download(`words-${language}.json`).then((response) => response.json());
  const [pyodide, messages] = await Promise.all([loadPython(), fetching]);
  for (const [path, text] of Object.entries(messages)) {
    pyodide.FS.mkdirTree(`${pyodide.FS.cwd()}/${path.slice(0, path.lastIndexOf("/"))}`);
    pyodide.FS.writeFile(path, text);
  }
  // The browser compiles each part of Python as it is first used, so spare the first tap that.
  setTimeout(() => pyodide.runPython("rehearse()"), REHEARSE_AFTER);
  const answer = pyodide.globals.get("answer");
  return async (request) => {
    try {
      return answer(request);
    } catch (error) {
      // The standard library has imports inside functions, which the build cannot foresee.
      if (/** @type {{type?: string}} */ (error).type !== "ModuleNotFoundError") throw error;
      await completeLibrary(pyodide);
      return answer(request);
    }
  };
}
