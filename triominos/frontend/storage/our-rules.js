/** The rules that the reader last chose: a rule set's name and, after a space, any house rules. */
/** @import { Action, Notify } from "../common/types.js" */
import { own } from "../common/actions.js";
import { StoredDocument } from "./stored-document.js";

const WITH_HOUSE_RULES = 2;
// The storage event reaches only other tabs.
const CHOSEN_HERE = "triominos:rules";
// The form of house rules, from when it is sent until Python has read it.
const UNANSWERED = "unanswered";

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

  /** @param {Action} action one that may have to wait for Python until the page is left */
  keep({ name, value }) {
    if (name === "house") this.stored.writeExtra(UNANSWERED, value);
  }

  /** @returns {Action | undefined} the form that an earlier page was left with */
  get unanswered() {
    const form = this.stored.readExtra(UNANSWERED);
    return form === undefined ? undefined : own("house", form);
  }

  /** @param {Action} action one that Python has refused, and would refuse on every page */
  drop({ name }) {
    if (name === "house") this.stored.writeExtra(UNANSWERED, undefined);
  }

  /** @param {string} rules */
  choose(rules) {
    const [name, ...rest] = rules.split(" ");
    const house = rest.join(" ");
    this.known = rules;
    this.stored.writeExtra(UNANSWERED, undefined);
    // An older edition can still open a choice without house rules.
    this.stored.save(house ? { name, house } : { version: 1, name });
    dispatchEvent(new CustomEvent(CHOSEN_HERE, { detail: rules }));
  }
}
