/** The learner's stars and weak subjects. Python awards them; this only remembers. */
/** @import { Earned } from "../common/boundary.js" */
/** @import { Notify } from "../common/types.js" */
import { StoredDocument } from "./stored-document.js";

export const MOST_STARS = 3;

export class Progress {
  /**
   * @param {Map<string, number>} stars the best so far, by exercise id
   * @param {Map<string, number>} missed mistakes not yet made good, by subject
   */
  constructor(stars = new Map(), missed = new Map()) {
    this.stars = stars;
    this.missed = missed;
  }

  /** @param {string} id */
  starsFor(id) {
    return this.stars.get(id) ?? 0;
  }

  /** @param {Earned} earned */
  after({ id, stars = 0, missed, mastered }) {
    const next = new Progress(new Map(this.stars), new Map(this.missed));
    /** @param {string} subject */
    const misses = (subject) => next.missed.get(subject) ?? 0;
    if (id) next.stars.set(id, Math.max(this.starsFor(id), stars));
    if (missed) next.missed.set(missed, misses(missed) + 1);
    if (mastered && misses(mastered)) next.missed.set(mastered, misses(mastered) - 1);
    return next;
  }
}

/** @type {(table: unknown, most: number) => Map<string, number> | undefined} */
function readCounts(table, most) {
  if (table?.constructor !== Object) return undefined;
  const sound = Object.values(table).every((n) => Number.isInteger(n) && n >= 0 && n <= most);
  return sound ? new Map(Object.entries(table)) : undefined;
}

/** @param {Record<string, unknown>} fields */
function readProgress(fields) {
  const stars = readCounts(fields.stars, MOST_STARS);
  const missed = readCounts(fields.missed, Infinity);
  return stars && missed && new Progress(stars, missed);
}

export class StoredProgress {
  /** @type {Progress | undefined} what could not be saved, for as long as the page is open */
  unsaved;

  /** @param {Notify} notify */
  constructor(notify) {
    this.stored = new StoredDocument("progress", notify);
  }

  load() {
    return this.unsaved ?? this.stored.load(readProgress) ?? new Progress();
  }

  /** @param {Progress} progress */
  save(progress) {
    const stars = Object.fromEntries(progress.stars);
    const missed = Object.fromEntries(progress.missed);
    this.unsaved = this.stored.save({ stars, missed }) ? undefined : progress;
  }
}
