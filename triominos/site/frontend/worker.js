/** Runs the activities in Pyodide, off the page's thread. */
/** @import { PyodideAPI } from "pyodide" */
import { keepSnapshot, recallSnapshot } from "./snapshot.js";

const indexURL = new URL(BUILD.pyodide, import.meta.url).href;
const HOME = "/home/pyodide";
const SNAPSHOT_PATIENCE = 10_000;

/** @param {unknown} error */
const fail = (error) => postMessage({ failed: String(error) });

// Pyodide only logs a failed download or compile, and then waits for ever.
const instantiate = WebAssembly.instantiateStreaming;
/** @type {typeof instantiate} */
const watched = (source, imports) => {
  const instantiating = instantiate(source, imports);
  instantiating.catch(fail);
  return instantiating;
};
WebAssembly.instantiateStreaming = watched;

async function fetchPackage() {
  const response = await fetch(new URL("triominos.zip", import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.arrayBuffer();
}

/** @param {PyodideAPI} pyodide */
const entrance = (pyodide) => pyodide.runPython("answer");

async function start() {
  const [{ loadPyodide }, archive, snapshot] = await Promise.all([
    import(`${indexURL}pyodide.mjs`),
    fetchPackage(),
    recallSnapshot(),
  ]);

  // Snapshots are a private part of Pyodide, hence the underscores and the way back.
  if (snapshot) {
    try {
      const giveUp = new Promise((_, reject) => setTimeout(reject, SNAPSHOT_PATIENCE));
      const resumed = loadPyodide({ indexURL, _loadSnapshot: snapshot });
      const pyodide = await Promise.race([resumed, giveUp]);
      // Files are not part of a snapshot.
      pyodide.unpackArchive(archive, "zip", { extractDir: HOME });
      return entrance(pyodide);
    } catch (error) {
      console.info("The snapshot did not load; starting afresh.", error);
      await keepSnapshot();
    }
  }

  /** @type {PyodideAPI & {makeMemorySnapshot: () => Uint8Array}} */
  const pyodide = await loadPyodide({ indexURL, _makeSnapshot: true });
  pyodide.FS.writeFile("/tmp/triominos.zip", new Uint8Array(archive));
  pyodide.runPython(`
    import zipfile
    zipfile.ZipFile("/tmp/triominos.zip").extractall("${HOME}")
    from triominos.activities.host import answer, warm_up
    warm_up()
  `);
  try {
    await keepSnapshot(pyodide.makeMemorySnapshot());
  } catch (error) {
    console.info("No snapshot was made.", error);
  }
  return entrance(pyodide);
}

const started = start();
started.then(() => postMessage({ ready: true }), fail);

onmessage = async ({ data: { id, request } }) => {
  const answer = await started;
  try {
    postMessage({ id, reply: answer(request) });
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "PythonError") return fail(error);
    postMessage({ id, error: String(error) });
  }
};
