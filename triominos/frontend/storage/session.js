/** What one tab remembers across a reload. It is only a convenience, so faults are silent. */
import { fieldsOf } from "./stored-document.js";

export class SessionNote {
  /**
   * @param {string} kind
   * @param {string | undefined} owner with none, nothing is remembered
   */
  constructor(kind, owner) {
    this.format = `triominos-${kind}`;
    this.key = owner && `triominos:${kind}:${owner}`;
  }

  /** @returns {Record<string, unknown>} */
  read() {
    try {
      const text = this.key && sessionStorage.getItem(this.key);
      const fields = text ? fieldsOf(text, this.format) : undefined;
      return fields?.version === 1 ? fields : {};
    } catch {
      return {};
    }
  }

  /** @param {object} fields */
  write(fields) {
    const text = JSON.stringify({ format: this.format, version: 1, ...fields });
    try {
      if (this.key) sessionStorage.setItem(this.key, text);
    } catch {
      // It then lasts as long as the page.
    }
  }
}
