/** Filled in by esbuild; see app.py and offline.py. */
declare const BUILD: {
  pyodide: string;
  about: object;
  sizes: Record<string, [length: number, sent: number]>;
  snapshot: string;
  words: Record<string, Record<string, string>>;
  files: { url: string; revision: string | null; integrity: string }[];
};

interface Window {
  earlyWorker?: Worker;
}

interface Navigator {
  connection?: { saveData?: boolean };
}
