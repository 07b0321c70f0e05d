/** What the front end says for itself: loading, failure, notices and the live region. */
/** @import { Health } from "./types.js" */
import { make } from "./dom.js";

const PATIENCE = 200;

export class Status {
  /** @type {Health} */
  runtime = "ready";
  delay = 0;
  /** @type {Map<string, HTMLElement>} */
  notices = new Map();

  /**
   * @param {HTMLElement} root
   * @param {Record<string, string>} words
   * @param {() => void} retry
   */
  constructor(root, words, retry) {
    this.root = root;
    this.words = words;
    this.retry = make("button", "tri-button", words.retry);
    this.retry.addEventListener("click", () => {
      this.notice("runtime", null);
      retry();
    });
    this.pill = make("span", "tri-pill");
    this.live = make("div", "tri-unseen");
    this.live.setAttribute("role", "status");
    root.prepend(make("div", "tri-pill-rail", this.pill));
    root.append(this.live);
  }

  /** @param {string} text */
  say(text) {
    this.live.textContent = text;
  }

  /**
   * Show a short remark over the board for a moment.
   * @param {string} key
   */
  flash(key) {
    this.urge(key);
    this.say(this.words[key]);
    clearTimeout(this.delay);
    this.delay = window.setTimeout(() => this.rest(), 2000);
  }

  /** @param {Health} health */
  health(health) {
    this.runtime = health;
    this.root.dataset.runtime = health;
    if (health === "failed") this.broken();
    else this.notice("runtime", health === "from_disk" ? health : null);
    if (!this.root.ariaBusy) this.rest();
  }

  broken() {
    if (this.runtime !== "from_disk") this.notice("runtime", "failed", this.retry);
  }

  /** @param {boolean} waiting */
  waiting(waiting) {
    if (!waiting && !this.root.ariaBusy) return;
    this.root.ariaBusy = waiting ? "true" : null;
    clearTimeout(this.delay);
    if (!waiting) return this.rest();
    this.delay = window.setTimeout(() => {
      this.urge(this.runtime === "loading" ? "waiting" : "thinking");
    }, PATIENCE);
  }

  /** @param {string} key a remark that stays in sight while the page scrolls */
  urge(key) {
    this.pill.textContent = this.words[key];
    this.pill.classList.add("tri-urgent");
  }

  rest() {
    this.pill.classList.remove("tri-urgent");
    this.pill.textContent = this.runtime === "loading" ? this.words.loading : "";
  }

  /**
   * Show or clear the one notice on a subject.
   * @param {string} subject
   * @param {string | null} key
   * @param {...Node} extras
   */
  notice(subject, key, ...extras) {
    const shown = this.notices.get(subject);
    if (shown?.dataset.notice === key) return;
    shown?.remove();
    this.notices.delete(subject);
    if (!key) return;
    const notice = make("div", "tri-notice", make("p", "", this.words[key]), ...extras);
    notice.dataset.notice = key;
    notice.setAttribute("role", "alert");
    this.notices.set(subject, notice);
    this.root.prepend(notice);
  }
}
