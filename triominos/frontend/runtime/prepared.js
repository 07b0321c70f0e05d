/** Looks up the answers that the engine gave at build time; see prepare.py. */
/** @import { Effects, Reply } from "../common/boundary.js" */
/** @import { Action } from "../common/types.js" */

/**
 * @typedef {object} Prepared
 * @property {string[]} states
 * @property {string[]} pieces
 * @property {[state: number, view: number[], effects: Effects][]} replies
 * @property {Record<string, number>[]} answers for each state, the reply to each action
 * @property {string} otherNumber stands for any number without an answer of its own
 */

/**
 * @param {HTMLElement} root
 * @returns {(state: string, action: Action) => Reply | undefined}
 */
export function preparedAnswers(root) {
  /** @type {Prepared | undefined} */
  let prepared;
  return (state, { name, value }) => {
    prepared ??= JSON.parse(root.querySelector(":scope > script")?.textContent ?? "");
    const { states, pieces, replies, answers, otherNumber } = /** @type {Prepared} */ (prepared);
    const here = answers[states.indexOf(state)] ?? {};
    const other = /^(0|-?[1-9]\d{0,3})$/.test(value) ? here[`${name} ${otherNumber}`] : undefined;
    const found = here[`${name} ${value}`] ?? other;
    if (found === undefined) return undefined;
    const [next, view, effects] = replies[found];
    return { state: states[next], html: view.map((piece) => pieces[piece]).join(""), effects };
  };
}
