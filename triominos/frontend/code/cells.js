/** The entry of the script that makes a page's cells editable and runnable. */
/** @import { CodeSwitch } from "./code.js" */
/** @import { Edit } from "./edits.js" */
import { make } from "../common/dom.js";
import { button, Cell } from "./cell.js";
import { downloadWithEdits } from "./download.js";
import { Edits } from "./edits.js";
import { Runner } from "./runner.js";
import { say } from "./words.js";

/**
 * One switch, which every fold shows.
 * @param {HTMLElement[]} folds
 * @param {CodeSwitch} everywhere
 */
function addSwitch(folds, everywhere) {
  const inputs = folds.map((fold) => {
    const input = Object.assign(make("input", ""), { type: "checkbox", checked: everywhere.on });
    input.setAttribute("role", "switch");
    input.addEventListener("change", () => {
      const before = fold.getBoundingClientRect().top;
      everywhere.set(input.checked);
      fold.toggleAttribute("open", true);
      for (const each of inputs) each.checked = everywhere.on;
      scrollBy(0, fold.getBoundingClientRect().top - before);
    });
    fold.firstElementChild?.after(make("label", "book-code-switch", input, say("everywhere")));
    return input;
  });
}

/** @param {HTMLElement} box */
function reveal(box) {
  // Code without an output has no fold of its own, and shows along with any other.
  const fold = box.matches("details") ? box : document.querySelector("details.book-code");
  fold?.toggleAttribute("open", true);
}

/**
 * @param {HTMLElement} box
 * @param {Edit} stray
 * @param {Edits} edits
 */
function showStray(box, stray, edits) {
  const discard = button("discard", () => {
    edits.discard(stray);
    note.remove();
    box.querySelector("button")?.focus();
  });
  const note = make("div", "book-code-note", say("stray"), make("pre", "", stray.code), discard);
  box.append(note);
  reveal(box);
}

/**
 * @param {HTMLElement[]} boxes
 * @param {`code:${string}`} editsName
 * @param {CodeSwitch} everywhere
 */
export function equipCells(boxes, editsName, everywhere) {
  const folds = boxes.filter((box) => box.matches("details"));
  const warning = make("p", "book-code-note");
  warning.setAttribute("role", "alert");
  let inUse = folds[0] ?? boxes[0];

  /** @type {import("./cell.js").Notebook} */
  const notebook = {
    runner: new Runner(),
    codeUpTo: (index) => cells.slice(0, index + 1).map((cell) => (cell.runsHere ? cell.code : "")),
    changed: (index, code) => {
      inUse = boxes[index];
      edits.keep(index, code);
    },
  };
  const cells = boxes.map((box, index) => new Cell(box, index, notebook));
  const originals = cells.map((cell) => cell.original);
  const edits = new Edits(editsName, originals, (_subject, key) => {
    if (!key) return warning.remove();
    warning.textContent = say(key);
    if (warning.parentElement !== inUse) inUse.append(warning);
  });

  addSwitch(folds, everywhere);
  downloadWithEdits(cells, (cell) => {
    cell.report("no_notebook");
    cell.status.scrollIntoView({ block: "center" });
  });
  const { placed, strays } = edits.read();
  for (const [index, { code }] of placed) {
    cells[index].resume(code);
    reveal(boxes[index]);
  }
  for (const stray of strays) showStray(boxes[stray.cell] ?? boxes.at(-1), stray, edits);
}
