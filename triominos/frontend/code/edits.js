/** The reader's changes to one page's cells, kept on the device. */
/** @import { Notify } from "../common/types.js" */
/** @import { DocumentName } from "../storage/stored-document.js" */
import { StoredDocument } from "../storage/stored-document.js";

/** @typedef {{cell: number, original: string, code: string}} Edit */

/** @param {Partial<Edit> | null} edit */
const isEdit = (edit) =>
  Number.isInteger(edit?.cell) && [edit?.original, edit?.code].every((it) => typeof it === "string");

export class Edits {
  /**
   * @param {DocumentName} name
   * @param {string[]} originals the code of the page's cells in this edition
   * @param {Notify} notify
   */
  constructor(name, originals, notify) {
    this.stored = new StoredDocument(name, notify);
    this.originals = originals;
  }

  /**
   * An edit belongs to the code that it was made from, wherever on the page that now is.
   * If this edition no longer has that code, the edit is a stray: kept, but never applied.
   */
  read() {
    /** @type {Edit[]} */
    const edits =
      this.stored.load(({ edits }) =>
        Array.isArray(edits) && edits.every(isEdit) ? edits : undefined,
      ) ?? [];
    const inPlace = edits.filter(({ cell, original }) => this.originals[cell] === original);
    const placed = new Map(inPlace.map((edit) => [edit.cell, edit]));
    const strays = [];
    for (const edit of edits.filter((each) => !inPlace.includes(each))) {
      const cell = this.originals.findIndex((code, n) => code === edit.original && !placed.has(n));
      if (cell < 0) strays.push(edit);
      else placed.set(cell, { ...edit, cell });
    }
    return { placed, strays };
  }

  /**
   * Reads first, as another tab may have changed another cell.
   * @param {number} cell
   * @param {string} code
   */
  keep(cell, code) {
    const { placed, strays } = this.read();
    const original = this.originals[cell];
    if (code === original) placed.delete(cell);
    else placed.set(cell, { cell, original, code });
    this.write([...placed.values(), ...strays]);
  }

  /** @param {Edit} stray */
  discard({ original, code }) {
    const { placed, strays } = this.read();
    const others = strays.filter((each) => each.original !== original || each.code !== code);
    this.write([...placed.values(), ...others]);
  }

  /** @param {Edit[]} edits */
  write(edits) {
    const saved = this.stored.save({ edits });
    if (saved && !edits.length) this.stored.remove();
  }
}
