/** The learner's stars and weak topics. Python awards them; this stores and shows them. */
/** @import { Action, Earned } from "./types.js" */
/** @import { Status } from "./status.js" */
import { all, on, one } from "./dom.js";
import { Drawer } from "./drawer.js";

/** @typedef {{stars: Record<string, number>, missed: Record<string, number>}} Record1 */

const FORMAT = "triominos-progress";
const MOST_STARS = 3;

/** @type {(table: unknown, most: number) => boolean} */
const counts = (table, most) =>
  table?.constructor === Object &&
  Object.values(table).every((n) => Number.isInteger(n) && n >= 0 && n <= most);

export class Progress {
  /** @type {Record1} also holds what could not be saved, for as long as the page is open */
  record = { stars: {}, missed: {} };
  saved = true;

  /**
   * @param {HTMLElement} root
   * @param {Status} status
   */
  constructor(root, status) {
    this.root = root;
    this.words = status.words;
    this.drawer = new Drawer("progress", status);
    this.drawer.watch(() => this.settle());
    on(root, "click", "[data-local=forget]", (button) => {
      if (!confirm(button.dataset.confirm)) return;
      this.save({ stars: {}, missed: {} });
      this.settle();
    });
  }

  load() {
    /** @param {Record1} found */
    const sound = (found) => counts(found.stars, MOST_STARS) && counts(found.missed, Infinity);
    if (this.saved) this.record = this.drawer.open(FORMAT, sound) ?? this.record;
    return this.record;
  }

  /** @param {Record1} record */
  save(record) {
    this.record = record;
    this.saved = this.drawer.write(JSON.stringify({ format: FORMAT, version: 1, ...record }));
  }

  /** @param {Earned} earned */
  add({ id, stars = 0, missed, mastered }) {
    const record = this.load();
    if (id) record.stars[id] = Math.max(record.stars[id] ?? 0, stars);
    if (missed) record.missed[missed] = (record.missed[missed] ?? 0) + 1;
    if (mastered && record.missed[mastered]) record.missed[mastered] -= 1;
    this.save(record);
  }

  settle() {
    const { stars } = this.load();
    for (const mark of all(this.root, "[data-stars-for]")) {
      const earned = stars[mark.dataset.starsFor ?? ""] ?? 0;
      mark.dataset.stars = String(earned);
      mark.textContent = "★".repeat(earned) + "☆".repeat(MOST_STARS - earned);
      mark.ariaLabel = this.words.storage_stars.replace("#", String(earned));
    }
    const stage = one(this.root, "li:has([data-stars='0']) a")?.getAttribute("href");
    if (stage) one(this.root, "a[data-continue]")?.setAttribute("href", stage);
  }

  /** @returns {Action | undefined} the way to the first exercise that has no star yet */
  resume() {
    const next = one(this.root, "button:has([data-stars='0'])");
    if (!next || next.hasAttribute("aria-current")) return undefined;
    return { name: next.dataset.do ?? "", value: next.dataset.value ?? "" };
  }
}
