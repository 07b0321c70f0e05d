/** Says beside a passage or a board where our rules differ from it; see assumptions.py. */
import { all, make } from "../common/dom.js";
import { OurRules } from "../storage/our-rules.js";

/**
 * @typedef {object} RuleNotes
 * @property {Record<string, string>} usual the value of each setting that the book assumes
 * @property {Record<string, Record<string, string>>} sheets the same for each rule set
 * @property {Record<string, {says: Record<string, string>, link: string, label: string}>} settings
 * @property {{lead: string, many: string, read: string}} words
 *
 * @typedef {{setting: string, text: string, link: string, label: string}} Difference
 * @typedef {(settings: string[]) => HTMLElement | undefined} NoteOn
 */

const ASSUMES = "tri-assumes-";
const EVERYTHING = "everything";
// With more than this to say, a note only points to the rules.
const MOST_SENTENCES = 3;

/**
 * @param {string} ours as `OurRules` gives them
 * @param {RuleNotes} notes
 * @returns {Difference[]} in the order of the rules
 */
export function differences(ours, { usual, sheets, settings }) {
  const [name, house = ""] = ours.split(" ");
  const houseRules = Object.fromEntries(house.split(",").map((rule) => rule.split(":")));
  const values = { ...usual, ...sheets[name], ...houseRules };
  return Object.entries(settings).flatMap(([setting, { says, link, label }]) => {
    const value = values[setting];
    const text = /^\d+$/.test(value) ? says.number?.replace("{value}", value) : says[value];
    return text && value !== usual[setting] ? [{ setting, text, link, label }] : [];
  });
}

/**
 * @param {Difference[]} differing
 * @param {RuleNotes["words"]} words
 */
function note(differing, words) {
  const few = differing.length <= MOST_SENTENCES;
  const oneRule = few && differing.every(({ link }) => link === differing[0].link);
  const link = make("a", "", oneRule ? differing[0].label : words.read);
  link.href = oneRule ? differing[0].link : "rules.html";
  const said = few ? differing.map(({ text }) => text).join(" ") : words.many;
  return make("p", "tri-rule-note", make("strong", "", words.lead), ` ${said} `, link);
}

/** @type {Promise<RuleNotes> | undefined} */
let loading;

/**
 * Nothing is fetched, and the listener is not called, until the reader has chosen rules.
 * @param {(noteOn: NoteOn, sheet: string) => void} listener called now and after each change.
 *   `noteOn` makes the note for a text that assumes those settings, if ours differ in any.
 */
export function followOurRules(listener) {
  new OurRules(() => {}).follow(async (ours) => {
    loading ??= fetch("rule-notes.json").then((response) => response.json());
    const notes = await loading.catch(() => (loading = undefined));
    if (!notes) return;
    const differing = differences(ours, notes);
    /** @type {NoteOn} */
    const noteOn = (settings) => {
      const assumed = differing.filter(
        ({ setting }) => settings.includes(setting) || settings.includes(EVERYTHING),
      );
      return assumed.length ? note(assumed, notes.words) : undefined;
    };
    listener(noteOn, ours.split(" ")[0]);
  });
}

/** @param {Element} element */
const assumedBy = ({ classList }) =>
  [...classList].filter((name) => name.startsWith(ASSUMES)).map((name) => name.slice(ASSUMES.length));

/** The settings that anything inside an element assumes. @param {Element} element */
export const assumedIn = (element) => all(element, `[class*="${ASSUMES}"]`).flatMap(assumedBy);

/** The settings that each paragraph, list item or board assumes, in the order of the page. */
function passages() {
  /** @type {Map<Element, string[]>} */
  const found = new Map();
  for (const element of all(document.body, `[class*="${ASSUMES}"]`)) {
    const passage = element.closest(".tri-root, p, li, dd") ?? element;
    if (element.closest(".book-answer")) continue; // it has one note, at its top
    found.set(passage, [...(found.get(passage) ?? []), ...assumedBy(element)]);
  }
  return found;
}

export function noteOurRules() {
  followOurRules((noteOn) => {
    for (const old of all(document.body, "[data-beside-passage]")) old.remove();
    /** @type {HTMLElement | undefined} */
    let last;
    for (const [passage, settings] of passages()) {
      const made = noteOn(settings);
      const justSaid =
        made?.textContent === last?.textContent &&
        passage.closest("section, li") === last?.closest("section, li");
      if (!made || justSaid) continue;
      made.toggleAttribute("data-beside-passage");
      passage.insertAdjacentElement(passage.matches("li, dd") ? "beforeend" : "afterend", made);
      last = made;
    }
  });
}
