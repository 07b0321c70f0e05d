/** Filled in by esbuild; see app.py and offline.py. */
declare const BUILD: {
  pyodide: string;
  snapshot: string;
  words: Record<string, Record<string, string>>;
  files: { url: string; revision: string | null; integrity: string }[];
};

interface Window {
  earlyWorker?: Worker;
}
