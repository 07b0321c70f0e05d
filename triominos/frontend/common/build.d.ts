/** Filled in by esbuild; see app.py and offline.py. */
declare const BUILD: {
  pyodide: string;
  about: object;
  sizes: Record<string, number>;
  snapshot: string;
  words: Record<string, Record<string, string>>;
  files: BookFile[];
};

/** A file of the offline book. One without a language is for every reader. */
interface BookFile {
  name: string;
  language?: string;
  revision?: string;
  integrity?: string;
}

interface Window {
  earlyWorker?: Worker;
}

interface Navigator {
  connection?: { saveData?: boolean };
  standalone?: boolean;
}
