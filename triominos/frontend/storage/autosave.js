/** Keeps an activity's document on the device, in step with other tabs. Only Python reads it. */
/** @import { Effects } from "../common/boundary.js" */
/** @import { Action, Notify } from "../common/types.js" */
/** @import { DocumentName } from "./stored-document.js" */
import { own } from "../common/actions.js";
import { StoredDocument } from "./stored-document.js";
import { TabLock } from "./tab-lock.js";

/** @param {string} text */
const restOf = (text) => (text.includes("\n") ? text.slice(text.indexOf("\n")) : "");

export class Autosave {
  /** @type {string | null} the stored text that the activity already knows of */
  known = null;
  /** @type {Action | undefined} what the activity is owed before the next tap */
  due;
  /** The document after its first line, which an activity may leave here between taps. */
  rest = "";
  /** Whether the activity holds changes that could not be saved. */
  unsaved = false;

  /**
   * @param {string} name one that Python has declared
   * @param {Notify} notify
   */
  constructor(name, notify) {
    this.notify = notify;
    this.stored = new StoredDocument(/** @type {DocumentName} */ (name), notify);
    this.lock = new TabLock(this.stored);
  }

  /** @returns {string | undefined} the stored text, if the activity has yet to see it */
  get unseen() {
    const text = this.stored.read();
    return text === null || text === this.known ? undefined : text;
  }

  /** @returns {Action | undefined} what the activity has to be told before any tap */
  catchUp() {
    const text = this.unseen;
    if (text === undefined) return this.due;
    if (!this.unsaved) return own("resume", text);
    // Both tabs have changes that the other lacks, so neither may replace the other's.
    this.notify("storage", "storage_conflict");
    return undefined;
  }

  /** Give up the changes that could not be saved, for what another tab has saved. */
  discardUnsaved() {
    this.unsaved = false;
    this.stored.noteUnsaved(undefined);
    this.notify("storage", null);
  }

  /** @param {Action} action one that Python could not answer */
  skip(action) {
    if (action === this.due) this.due = undefined;
  }

  /**
   * Store what a reply asks for, unless another tab has saved since the action was sent.
   * @param {Action} action
   * @param {Effects} effects
   * @returns {Promise<boolean>} whether the reply stands
   */
  async commit(action, effects) {
    if (effects.needs_rest) {
      this.due = own("rest", this.rest);
      return false;
    }
    let stands = true;
    await this.lock.run(() => {
      const resumed = action.name === "resume";
      const conflict = this.unsaved && this.unseen !== undefined;
      stands = conflict || this.unseen === (resumed ? action.value : undefined);
      if (!stands) return false;
      this.due = undefined;
      if (resumed && !effects.unreadable) this.rest = restOf(action.value);
      if (effects.save !== undefined && !effects.keeps_rest) this.rest = restOf(effects.save);
      if (resumed) this.noteResumed(action.value);
      const save = effects.keeps_rest ? effects.save + this.rest : effects.save;
      const written = !conflict && this.store({ ...effects, save });
      if (save !== undefined) this.stored.noteUnsaved(written ? undefined : save);
      return written;
    });
    return stands;
  }

  /** @param {string} text */
  noteResumed(text) {
    const history = this.stored.readExtra("history");
    this.known = text;
    if (history) this.due = own("history", history);
  }

  /**
   * @param {Effects} effects
   * @returns {boolean} whether the document was written
   */
  store({ save, totals, history, unreadable }) {
    if (unreadable) this.stored.setAside(unreadable);
    if (save !== undefined) this.unsaved = !this.write(save);
    if (this.unsaved) return false;
    if (history !== undefined) this.stored.writeExtra("history", history);
    if (save === undefined) return false;
    this.known = save;
    this.stored.writeExtra("totals", totals && JSON.stringify(totals));
    return true;
  }

  /** @param {string} text */
  write(text) {
    if (this.stored.write(text)) return true;
    // The history must not take room that the document needs.
    this.stored.writeExtra("history", undefined);
    return this.stored.write(text);
  }
}
