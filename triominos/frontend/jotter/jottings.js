/** The set-up and the taps that the pad took before Python was up. Nothing here adds them up. */
/** @import { Notify } from "../common/types.js" */
import { StoredDocument } from "../storage/stored-document.js";

const CORNERS = 3;

/** @typedef {[key: string, value: string, label: string]} Tap */

/** @param {unknown} tap */
const isTap = (tap) =>
  Array.isArray(tap) && tap.length === 3 && tap.every((part) => typeof part === "string");

/** @param {Record<string, unknown>} fields */
function readJottings({ setup, turns }) {
  if (!(setup === null || typeof setup === "string") || !Array.isArray(turns)) return undefined;
  const sound = turns.length && turns.every((turn) => Array.isArray(turn) && turn.every(isTap));
  return sound ? { setup, turns: /** @type {Tap[][]} */ (turns) } : undefined;
}

export class Jottings {
  /** @param {Notify} notify */
  constructor(notify) {
    this.stored = new StoredDocument("jottings", notify);
    const found = this.stored.load(readJottings);
    /** The new game's form as it was sent, until Python has answered it. */
    this.setup = found?.setup ?? null;
    /** The last is the turn in hand. */
    this.turns = found?.turns ?? [[]];
  }

  get inHand() {
    return this.turns[this.turns.length - 1];
  }

  get hasTaps() {
    return this.turns[0].length > 0;
  }

  get text() {
    return JSON.stringify({ ...this.stored.declared, setup: this.setup, turns: this.turns });
  }

  /** @param {string | null} setup */
  setUp(setup) {
    this.setup = setup;
    this.save();
  }

  /** @param {Tap} tap */
  add(tap) {
    const [key, value] = tap;
    const turn = this.inHand;
    // As on the pad: these keys exclude their like, and a second tap takes the first back.
    const pressed = key === "draws" || key === "figure" ? turn.find(([k]) => k === key) : undefined;
    if (pressed) turn.splice(turn.indexOf(pressed), 1);
    if (pressed?.[1] !== value) turn.push(tap);
    const spelled = turn.filter(([k]) => k === "number").length === CORNERS;
    if (key === "value" || key === "pass" || spelled) this.turns.push([]);
    this.save();
  }

  undo() {
    if (!this.inHand.length && this.turns.length > 1) this.turns.pop();
    this.inHand.pop();
    this.save();
  }

  forgetTaps() {
    this.turns = [[]];
    this.save();
  }

  save() {
    if (this.setup !== null || this.hasTaps) this.stored.write(this.text);
    else this.stored.remove();
  }
}
