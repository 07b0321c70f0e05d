/** What the reader has typed or chosen in forms and not yet sent. */
/** @import { SessionNote } from "./session.js" */

/**
 * @typedef {{action: string, about: string, fleeting?: boolean}} Form
 * @typedef {Form & {name: string, text: string}} Entry
 */

/** @type {(one: Form, other: Form) => boolean} */
export const sameForm = (one, other) => one.action === other.action && one.about === other.about;

/** @param {Record<string, unknown> | null} entry */
const isEntry = (entry) =>
  ["action", "about", "name", "text"].every((key) => typeof entry?.[key] === "string");

export class UnsentText {
  /**
   * @param {SessionNote} note
   * @param {() => string} link what follows the # in the page's address
   */
  constructor(note, link) {
    const { entries, link: typedUnder } = note.read();
    // A new link brings its own names and rules, which older typing must not hide.
    const applies = !link() || link() === typedUnder;
    this.note = note;
    this.link = link;
    /** @type {Entry[]} */
    this.entries = applies && Array.isArray(entries) ? entries.filter(isEntry) : [];
  }

  /** @type {(form: Form, name: string) => string | undefined} */
  get(form, name) {
    return this.entries.find((entry) => sameForm(entry, form) && entry.name === name)?.text;
  }

  /**
   * @param {Form} form
   * @param {string} name
   * @param {string} text
   */
  set(form, name, text) {
    this.entries.push({ ...form, name, text });
    const newest = this.entries.at(-1);
    this.keep((entry) => entry === newest || !sameForm(entry, form) || entry.name !== name);
  }

  /** @param {Form} form */
  forget(form) {
    this.keep((entry) => !sameForm(entry, form));
  }

  /** @param {Form[]} shown */
  forgetFleeting(shown) {
    this.keep((entry) => !entry.fleeting || shown.some((form) => sameForm(entry, form)));
  }

  /** @param {(entry: Entry) => boolean} wanted */
  keep(wanted) {
    if (!this.entries.length) return;
    this.entries = this.entries.filter(wanted);
    const lasting = this.entries.filter((entry) => !entry.fleeting);
    this.note.write({ link: this.link(), entries: lasting });
  }
}
