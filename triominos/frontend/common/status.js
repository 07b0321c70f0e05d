/** What the front end says for itself: waiting, failure, notices and the live region. */
/** @import { MessageKey } from "./boundary.js" */
/** @import { Health, Rescued, Words } from "./types.js" */
import { make, makeButton } from "./dom.js";
import { downloadRescued } from "./files.js";

const PATIENCE = 200;
const FLASH = 2000;
// These answer a tap, wherever in a long view it was made. Others stay at the top.
const KEPT_IN_SIGHT = ["runtime", "action"];

export class Status {
  /** @type {Health} */
  health = "ready";
  busyTimer = 0;
  flashTimer = 0;
  /** @type {Map<string, HTMLElement>} by subject */
  notices = new Map();

  /**
   * @param {HTMLElement} root
   * @param {Words} words
   * @param {{retry: () => void, discardUnsaved: () => void}} cures
   */
  constructor(root, words, { retry, discardUnsaved }) {
    this.root = root;
    this.words = words;
    /** @type {{[key in MessageKey]?: [label: string, cure: () => void]}} by notice */
    this.cures = {
      failed: [words.retry, retry],
      no_memory: [words.retry, retry],
      storage_conflict: [words.storage_discard, discardUnsaved],
    };
    this.pill = make("span", "tri-pill");
    this.progress = Object.assign(make("progress", ""), { max: 100, ariaLabel: words.fetched });
    this.inSight = make("div", "tri-in-sight", make("div", "tri-pill-rail", this.pill));
    this.live = make("div", "tri-unseen");
    this.live.setAttribute("role", "status");
    root.prepend(this.inSight);
    root.append(this.live);
  }

  /** @param {string} text */
  say(text) {
    this.live.textContent = text;
  }

  /**
   * Show a short remark over the board for a moment.
   * @param {MessageKey} key
   */
  flash(key) {
    this.pill.textContent = this.words[key];
    this.say(this.words[key]);
    clearTimeout(this.flashTimer);
    this.flashTimer = window.setTimeout(() => (this.pill.textContent = ""), FLASH);
  }

  /**
   * @param {Health} health
   * @param {number} [percent] of the runtime that has been fetched
   */
  showHealth(health, percent) {
    this.health = health;
    this.root.dataset.runtime = health;
    // Without a value the bar only says "working": before the first bytes, and after the last.
    if (percent && percent < 100) this.progress.value = percent;
    else this.progress.removeAttribute("value");
    // A board with all its answers prepared keeps quiet, until it does have to ask.
    this.notice("runtime", "needsRuntime" in this.root.dataset ? this.trouble : null);
  }

  get trouble() {
    const { health } = this;
    return health === "idle" || health === "loading" || health === "ready" ? null : health;
  }

  /** An action got no answer. */
  showFailure() {
    this.notice("runtime", this.trouble ?? "failed");
  }

  /**
   * @param {boolean} busy
   * @param {boolean} tapped whether a tap of the reader's is among what waits
   */
  showBusy(busy, tapped) {
    clearTimeout(this.busyTimer);
    this.pill.textContent = "";
    if (!busy) return this.root.removeAttribute("aria-busy");
    this.root.setAttribute("aria-busy", "true");
    this.busyTimer = window.setTimeout(() => {
      const loading = this.health === "loading";
      this.pill.textContent = loading && tapped ? this.words.waiting : this.words.thinking;
      if (loading) this.pill.append(this.progress);
    }, PATIENCE);
  }

  /**
   * Show or clear the one notice on a subject.
   * @param {string} subject
   * @param {MessageKey | null} key
   * @param {Rescued} [rescued]
   */
  notice(subject, key, rescued) {
    const shown = this.notices.get(subject);
    if (shown?.dataset.notice === key) return;
    shown?.remove();
    this.notices.delete(subject);
    if (!key) return;
    const notice = make("div", "tri-notice", make("p", "", this.words[key]));
    const cure = this.cures[key];
    if (cure) notice.append(makeButton(...cure));
    if (rescued) notice.append(makeButton(this.words.storage_rescue, () => downloadRescued(rescued)));
    notice.dataset.notice = key;
    notice.setAttribute("role", "alert");
    this.notices.set(subject, notice);
    (KEPT_IN_SIGHT.includes(subject) ? this.inSight : this.root).prepend(notice);
  }
}
