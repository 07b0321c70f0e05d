/** Filled in by esbuild; see app.py and offline.py. */
declare const BUILD: {
  pyodide: string;
  snapshot: string;
  files: { url: string; revision: string | null; integrity: string }[];
};

interface Window {
  earlyWorker?: Worker;
}
