/** The set-up and the taps that the pad took before Python was up. Nothing here adds them up. */
/** @import { Notify } from "../common/types.js" */
import { StoredDocument } from "../storage/stored-document.js";

const CORNERS = 3;
// As on the pad: these keys exclude their like, and a second tap takes the first back.
const TOGGLES = ["draws", "figure", "pool_empty"];
const LAST_TAPS = ["value", "laid", "pass"];

/** @typedef {[key: string, value: string, label: string]} Tap */

/** @param {unknown} tap */
const isTap = (tap) =>
  Array.isArray(tap) && tap.length === 3 && tap.every((part) => typeof part === "string");

/** @param {Record<string, unknown>} fields */
function readJottings({ setup, starter = "", turns }) {
  if (typeof starter !== "string") return undefined;
  if (!(setup === null || typeof setup === "string") || !Array.isArray(turns)) return undefined;
  const sound = turns.length && turns.every((turn) => Array.isArray(turn) && turn.every(isTap));
  return sound ? { setup, starter, turns: /** @type {Tap[][]} */ (turns) } : undefined;
}

/** @type {(turn: Tap[], tap: Tap) => Tap[]} the turn without its like, and with it unless it was there */
function toggled(turn, tap) {
  const others = turn.filter(([key]) => key !== tap[0]);
  const wasPressed = turn.some(([key, value]) => key === tap[0] && value === tap[1]);
  const beforeTile = others.filter(([key]) => TOGGLES.includes(key)).length;
  if (!wasPressed) others.splice(beforeTile, 0, tap);
  return others;
}

export class Jottings {
  /** @param {Notify} notify */
  constructor(notify) {
    this.stored = new StoredDocument("jottings", notify);
    const found = this.stored.load(readJottings);
    /** The new game's form as it was sent, until Python has answered it. */
    this.setup = found?.setup ?? null;
    /** The name of whoever laid the first tile. */
    this.starter = found?.starter ?? "";
    /** The last is the turn in hand. */
    this.turns = found?.turns ?? [[]];
  }

  /** As typed in the set-up. */
  get players() {
    try {
      return String(JSON.parse(this.setup ?? "").players ?? "");
    } catch {
      return "";
    }
  }

  get inHand() {
    return this.turns[this.turns.length - 1];
  }

  get hasTaps() {
    return Boolean(this.starter) || this.turns[0].length > 0;
  }

  /** @returns {Tap[] | undefined} the turn just noted, if it can have closed a figure */
  get justLaid() {
    const turn = this.turns.length > 2 ? this.turns[this.turns.length - 2] : undefined;
    return turn?.some(([key]) => key === "pass") ? undefined : turn;
  }

  get text() {
    const { setup, starter, turns } = this;
    return JSON.stringify({ ...this.stored.declared, setup, starter, turns });
  }

  /** @param {string | null} setup */
  setUp(setup) {
    this.setup = setup;
    this.save();
  }

  /** @param {Tap} tap */
  add(tap) {
    const [key, value, label] = tap;
    const { turns, inHand, justLaid } = this;
    if (key === "starter") this.starter = label;
    else if (key === "bonus") {
      if (justLaid) turns[turns.length - 2] = toggled(justLaid, ["figure", value, label]);
    } else if (TOGGLES.includes(key)) turns[turns.length - 1] = toggled(inHand, tap);
    else {
      inHand.push(tap);
      const spelled = inHand.filter(([other]) => other === "number").length === CORNERS;
      if (LAST_TAPS.includes(key) || spelled) turns.push([]);
    }
    this.save();
  }

  undo() {
    if (!this.inHand.length && this.turns.length > 1) this.turns.pop();
    if (!this.inHand.pop()) this.starter = "";
    this.save();
  }

  forgetTaps() {
    [this.starter, this.turns] = ["", [[]]];
    this.save();
  }

  save() {
    if (this.setup !== null || this.hasTaps) this.stored.write(this.text);
    else this.stored.remove();
  }
}
