/** Fills the screen with one slide at a time. A script of its own, loaded only when asked for. */
/** @import { Activity } from "../activity/activity.js" */
/** @import { Slide } from "./slides.js" */
import { own } from "../common/actions.js";
import { all, on, one } from "../common/dom.js";
import { updateTwins } from "../common/address.js";
import { drawQrCodes } from "./qr-codes.js";
import { slidesOfPage, stepsOf } from "./slides.js";

/** @typedef {"forward" | "back" | "leave"} Move */

/** @type {Record<string, Move | undefined>} */
const KEYS = {
  ArrowRight: "forward",
  ArrowDown: "forward",
  PageDown: "forward",
  " ": "forward",
  ArrowLeft: "back",
  ArrowUp: "back",
  PageUp: "back",
  Escape: "leave",
};

const PAUSE = 100; // ms

const html = document.documentElement;

/** @param {string} query */
function setQuery(query) {
  history.replaceState(null, "", location.pathname + query + location.hash);
  updateTwins();
}

/** @param {KeyboardEvent} event */
function belongsToControl({ key, target }) {
  const control = /** @type {Element} */ (target);
  if (key === " ") return control.matches("button, summary, input, select, textarea");
  if (control instanceof HTMLInputElement && control.type === "text") {
    // A line of text needs an arrow only while its caret can still move that way.
    if (key === "ArrowRight") return control.selectionStart !== control.value.length;
    return key === "ArrowLeft" && control.value !== "";
  }
  return key.startsWith("Arrow") && control.matches("input, select, textarea");
}

export class Presenter {
  slides = slidesOfPage();
  index = 0;
  /** Whether the slide's `[data-answer]` is still to be shown. */
  covered = false;
  bar = /** @type {HTMLElement} */ (one(html, ".book-presenter"));

  /** @param {Activity[]} activities */
  constructor(activities) {
    this.activities = activities;
    on(this.bar, "click", "[data-move]", ({ dataset }) => this[/** @type {Move} */ (dataset.move)]());
    on(this.bar, "click", ".book-join", (code) => code.classList.toggle("book-enlarged"));
    addEventListener("keydown", (event) => this.press(event));
    // In full screen, the browser keeps Escape to itself.
    addEventListener("fullscreenchange", () => document.fullscreenElement || this.leave());
    const watcher = new MutationObserver(() => this.presenting && this.update());
    for (const view of all(html, "article .tri-view")) watcher.observe(view, { childList: true });
  }

  get presenting() {
    return "presenting" in html.dataset;
  }

  get slide() {
    return this.slides[this.index];
  }

  get activity() {
    return this.activities.find(({ root }) => root === this.slide.board);
  }

  /** Until its answer is in, the view says nothing about where the activity stands. */
  get waiting() {
    return Boolean(this.activity?.queue.waiting.length);
  }

  /** Go where the address says: on the big screen, or else as a reader who joins in. */
  async follow() {
    const query = new URLSearchParams(location.search);
    /** @param {string} name */
    const place = (name) => Math.max(parseInt(query.get(name) ?? "") || 1, 1) - 1;
    const index = Math.min(place("slide"), this.slides.length - 1);
    this.index = index;
    // A set from a link has no steps until it has been opened.
    while (this.waiting) await new Promise((done) => setTimeout(done, PAUSE));
    if (query.has("present")) return this.start(index, place("step"));
    this.turnTo(index, place("step"));
    setQuery("");
    this.slide.parts.at(-1)?.scrollIntoView({ block: "center" });
  }

  start(index = 0, step = 0) {
    html.dataset.presenting = "";
    this.fillScreen();
    this.show(index, step);
  }

  /** Browsers allow this only straight after a tap or a key. */
  fillScreen() {
    if (document.fullscreenElement || !navigator.userActivation?.isActive) return;
    html.requestFullscreen?.().catch(() => undefined);
  }

  leave() {
    if (!this.presenting) return;
    delete html.dataset.presenting;
    if (document.fullscreenElement) document.exitFullscreen();
    this.code.removeAttribute("data-qr");
    setQuery("");
    one(html, ".book-present")?.focus();
    this.slide.parts.at(-1)?.scrollIntoView({ block: "center" });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const move = KEYS[event.key];
    const inDialog = one(html, "dialog[open]");
    if (!this.presenting || !move || inDialog || belongsToControl(event)) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (move !== "leave") this.fillScreen();
    this[move]();
  }

  forward() {
    if (this.waiting) return;
    const { step, steps, concealed } = stepsOf(this.slide);
    if (this.covered) {
      this.covered = false;
      this.update();
    } else if (concealed) this.activity?.send(own("reveal"));
    else if (step + 1 < steps) this.show(this.index, step + 1);
    else if (this.index + 1 < this.slides.length) this.show(this.index + 1, 0);
  }

  back() {
    if (this.waiting) return;
    const { step } = stepsOf(this.slide);
    const before = this.slides[this.index - 1];
    if (step > 0) this.show(this.index, step - 1);
    else if (before) this.show(this.index - 1, Math.max(stepsOf(before).steps - 1, 0));
    else this.show(0, 0);
  }

  /** @type {(index: number, step: number) => void} */
  turnTo(index, step) {
    this.index = index;
    const { steps } = stepsOf(this.slide);
    if (steps) this.activity?.queue.add(own("slide", `${Math.min(step, steps - 1)}`));
  }

  /** @type {(index: number, step: number) => void} */
  show(index, step) {
    for (const part of all(html, ".book-on-slide")) part.classList.remove("book-on-slide");
    this.turnTo(index, step);
    for (const part of this.slide.parts) part.classList.add("book-on-slide");
    this.covered = Boolean(one(html, ".book-on-slide [data-answer]"));
    if (!this.bar.contains(document.activeElement)) this.bar.focus();
    scrollTo(0, 0);
    this.update();
  }

  get code() {
    return /** @type {HTMLElement} */ (one(this.bar, "[data-too-long]"));
  }

  update() {
    const { step, concealed } = stepsOf(this.slide);
    const lengths = this.slides.map((slide) => Math.max(stepsOf(slide).steps, 1));
    /** @param {number[]} numbers */
    const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
    const reached = Math.min(sum(lengths.slice(0, this.index)) + step + 1, sum(lengths));
    const [count, forward] = all(this.bar, "output, [data-move=forward]");
    count.textContent = `${reached} / ${sum(lengths)}`;
    forward.textContent = forward.dataset[concealed || this.covered ? "reveal" : "next"] ?? "";
    html.dataset.presenting = this.covered ? "covered" : "";
    const place = `slide=${this.index + 1}&step=${Math.min(step + 1, lengths[this.index])}`;
    setQuery(`?present&${place}`);
    this.code.dataset.qr = `?${place}${location.hash}`;
    drawQrCodes();
  }
}
