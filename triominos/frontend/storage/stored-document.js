/** One named document in the device's storage. Every fault is reported, and nothing is lost. */
/** @import { Unreadable } from "../common/boundary.js" */
/** @import { Notify } from "../common/types.js" */
import { DOCUMENTS } from "./documents.js";

/** @typedef {Exclude<keyof DOCUMENTS, "code"> | `code:${string}`} DocumentName */

export const PREFIX = "triominos:";
/** An event on the window, with the key as its detail. */
export const SAVED = "triominos:saved";

/**
 * What this page shows but could not save, by name, with the stored text that it was to replace.
 * @type {Map<string, {text: string, replaces: string | null}>}
 */
export const unsaved = new Map();

export class StoredDocument {
  /** Set when what is there must not be written over. */
  readOnly = false;
  failing = false;

  /**
   * @param {DocumentName} name
   * @param {Notify} notify
   */
  constructor(name, notify) {
    this.declared = DOCUMENTS[/** @type {keyof DOCUMENTS} */ (name.split(":")[0])];
    if (!this.declared) throw new RangeError(`No document is declared as ${name}.`);
    this.name = name;
    this.key = PREFIX + name;
    this.notify = notify;
  }

  /** @returns {string | null} */
  read() {
    try {
      return this.readOnly ? null : localStorage.getItem(this.key);
    } catch {
      this.notify("storage", "storage_denied");
      return null;
    }
  }

  /**
   * @param {string} text
   * @param {string} [key]
   * @returns {boolean} whether it was saved
   */
  write(text, key = this.key) {
    if (this.readOnly) return false;
    try {
      localStorage.setItem(key, text);
      // One document's success says nothing about another's failure.
      if (this.failing) this.notify("storage", null);
      this.failing = false;
      dispatchEvent(new CustomEvent(SAVED, { detail: key }));
      return true;
    } catch (error) {
      this.failing = true;
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      this.notify("storage", full ? "storage_full" : "storage_denied");
      return false;
    }
  }

  /**
   * An extra is kept beside the document. It is disposable, so its faults go unreported.
   * @param {string} name
   * @returns {string | undefined}
   */
  readExtra(name) {
    try {
      return localStorage.getItem(`${this.key}:${name}`) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} name
   * @param {string | undefined} text with none, the extra is removed
   */
  writeExtra(name, text) {
    if (this.readOnly) return;
    try {
      // Better none than an old one, should the new one not fit.
      localStorage.removeItem(`${this.key}:${name}`);
      if (text !== undefined) localStorage.setItem(`${this.key}:${name}`, text);
    } catch {
      // The document does without.
    }
  }

  /**
   * Deal with a document that would not open, or not all of it.
   * @param {Unreadable} why
   */
  setAside(why) {
    const text = this.read();
    if (text === null) return;
    const copied = why !== "newer" && this.write(text, `${this.key}:damaged:${Date.now()}`);
    if (copied && why === "damaged") localStorage.removeItem(this.key);
    this.readOnly = !copied;
    const rescued = { name: this.name, text };
    this.notify("unreadable", copied || why === "newer" ? `storage_${why}` : "storage_stuck", rescued);
  }

  remove() {
    if (this.read() !== null) localStorage.removeItem(this.key);
  }

  /**
   * Read a small document that the front end looks after itself.
   * @template T
   * @param {(fields: Record<string, unknown>) => T | undefined} parse gives nothing if damaged
   * @returns {T | undefined}
   */
  load(parse) {
    const { format, version: newest } = this.declared;
    const text = this.read();
    if (text === null) return undefined;
    const fields = fieldsOf(text, format);
    const version = Number.isInteger(fields?.version) ? Number(fields?.version) : 0;
    const value = fields && version >= 1 && version <= newest ? parse(fields) : undefined;
    if (value === undefined) this.setAside(version > newest ? "newer" : "damaged");
    return value;
  }

  /** @param {object} fields of the newest version, unless they give another */
  save(fields) {
    const text = JSON.stringify({ ...this.declared, ...fields });
    const saved = this.write(text);
    this.noteUnsaved(saved ? undefined : text);
    return saved;
  }

  /** @param {string | undefined} text what a backup should hold in place of the stored text */
  noteUnsaved(text) {
    if (text === undefined) return void unsaved.delete(this.name);
    const { replaces } = unsaved.get(this.name) ?? { replaces: this.read() };
    unsaved.set(this.name, { text, replaces });
  }

  /** @param {() => void} listener called when another tab changes the document */
  watch(listener) {
    addEventListener("storage", (event) => event.key === this.key && listener());
    addEventListener("pageshow", (event) => event.persisted && listener());
  }
}

/**
 * @param {string} text
 * @param {string} format
 * @returns {Record<string, unknown> | undefined} nothing, unless it is JSON of that format
 */
export function fieldsOf(text, format) {
  try {
    const fields = JSON.parse(text);
    return fields.format === format ? fields : undefined;
  } catch {
    return undefined;
  }
}

/** @returns {Record<string, string>} by name */
export function everythingStored() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return {};
  }
}
