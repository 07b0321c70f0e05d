/** The rules that the reader last chose: a rule set's name and, after a space, any house rules. */
/** @import { Notify } from "../common/types.js" */
import { StoredDocument } from "./stored-document.js";

const WITH_HOUSE_RULES = 2;
// The storage event reaches only other tabs.
const CHOSEN_HERE = "triominos:rules";

/** @param {Record<string, unknown>} fields */
function readRules({ version, name, house }) {
  const parts = version === WITH_HOUSE_RULES ? [name, house] : [name];
  return parts.every((part) => typeof part === "string") ? parts.join(" ") : undefined;
}

export class OurRules {
  /** @type {string | undefined} those that this activity already knows of */
  known;

  /** @param {Notify} notify */
  constructor(notify) {
    this.stored = new StoredDocument("rule-set", notify);
  }

  /** @returns {string | undefined} */
  load() {
    return this.stored.load(readRules);
  }

  /** @param {(rules: string) => void} listener called now, and when others choose other rules */
  follow(listener) {
    /** @param {string | undefined} rules */
    const tell = (rules) => rules && rules !== this.known && listener((this.known = rules));
    const tellStored = () => tell(this.load());
    addEventListener(CHOSEN_HERE, (event) => tell(/** @type {CustomEvent} */ (event).detail));
    this.stored.watch(tellStored);
    tellStored();
  }

  /** @param {string} rules */
  choose(rules) {
    const [name, ...rest] = rules.split(" ");
    const house = rest.join(" ");
    this.known = rules;
    // An older edition can still open a choice without house rules.
    this.stored.save(house ? { name, house } : { version: 1, name });
    dispatchEvent(new CustomEvent(CHOSEN_HERE, { detail: rules }));
  }
}
