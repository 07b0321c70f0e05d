/** Puts the reader's edits into the notebook that they download. */
/** @import { Cell } from "./cell.js" */

/**
 * @param {HTMLAnchorElement} link
 * @param {Cell[]} cells
 */
async function editedNotebook(link, cells) {
  const response = await fetch(link.href);
  /** @type {{cells: {cell_type: string}[]}} */
  const notebook = await response.json();
  const stored = notebook.cells.filter((cell) => cell.cell_type === "code");
  for (const { code, original, box } of cells) {
    if (code === original) continue;
    // The old output would no longer be this code's.
    const edited = { source: code, outputs: [], execution_count: null };
    Object.assign(stored[Number(box.dataset.number)], edited);
  }
  return new Blob([JSON.stringify(notebook, null, 1)], { type: "application/x-ipynb+json" });
}

/**
 * @param {Cell[]} cells
 * @param {(cell: Cell) => void} failed
 */
export function downloadWithEdits(cells, failed) {
  const link = document.querySelector("a.book-notebook");
  if (!(link instanceof HTMLAnchorElement)) return;
  link.addEventListener("click", async (event) => {
    const edited = cells.find((cell) => cell.code !== cell.original);
    if (!edited) return;
    event.preventDefault();
    try {
      const href = URL.createObjectURL(await editedNotebook(link, cells));
      const download = link.getAttribute("href");
      Object.assign(document.createElement("a"), { href, download }).click();
    } catch (error) {
      console.info(error);
      failed(edited);
    }
  });
}
