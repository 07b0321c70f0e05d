/** Fits the table to its tiles, and pans and zooms when they would get too small. */
/** @import { Shot } from "./framing.js" */
import { on, one, prefersLessMotion } from "../common/dom.js";
import { Framing, between } from "./framing.js";

const STEP = 1.5;
const GLIDE = 220;
const PAN_FROM = 6;

/** @param {string} text */
const numbers = (text) => text.split(" ").map(Number);

/** @param {string} text */
function point(text) {
  const [x, y] = numbers(text);
  return { x, y };
}

export class Camera {
  /** @type {{svg: HTMLElement, framing: Framing, shot: Shot} | undefined} */
  showing;
  /** @type {number | undefined} the scale that the reader chose; 0 is the whole table */
  chosen;
  /** @type {Map<number, PointerEvent>} */
  fingers = new Map();
  frame = 0;
  panned = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    on(root, "click", "[data-local=zoom-in]", () => this.zoom(STEP));
    on(root, "click", "[data-local=zoom-out]", () => this.zoom(1 / STEP));
    on(root, "click", "[data-local=zoom-fit]", () => this.zoom(0));
    on(root, "pointerdown", ".tri-large > svg", (_, event) => {
      if (event.isPrimary) this.fingers.clear();
      this.fingers.set(event.pointerId, event);
    });
    on(root, "pointermove", ".tri-large > svg", (_, event) => this.drag(event));
    on(root, "wheel", ".tri-large > svg", (_, event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY / 200), false);
    });
    // The click that ends a pan must not lay a tile.
    root.addEventListener("pointerdown", () => (this.panned = false), true);
    root.addEventListener("click", (e) => this.panned && e.detail && e.stopPropagation(), true);
    new ResizeObserver(() => this.afterView(false)).observe(root);
  }

  /** @param {boolean} [glide] */
  afterView(glide = true) {
    const svg = one(this.root, "svg[data-whole]");
    const before = this.showing?.shot;
    this.showing = undefined;
    if (!svg?.clientWidth) return;
    const { whole = "", focusAt } = svg.dataset;
    const framing = new Framing(numbers(whole), svg.clientWidth, svg.clientHeight);
    const large = svg.parentElement?.matches(".tri-large");
    const shot = before ?? framing.whole;
    const focus = focusAt ? point(focusAt) : undefined;
    if (!large) this.chosen = undefined;
    this.showing = { svg, framing, shot };
    const wanted = large ? framing.following(shot, focus, this.chosen) : framing.whole;
    this.move(wanted, glide && Boolean(before));
  }

  /** @param {HTMLElement} slot */
  reveal(slot) {
    if (!this.showing) return;
    const middle = point(slot.getAttribute("transform")?.slice("translate(".length, -1) ?? "");
    this.move(this.showing.framing.including(this.showing.shot, middle), true);
  }

  /**
   * @param {number} factor
   * @param {boolean} [glide]
   */
  zoom(factor, glide = true) {
    if (!this.showing) return;
    const { framing, shot } = this.showing;
    const zoomed = framing.limit({ ...shot, scale: shot.scale * factor });
    this.chosen = zoomed.scale > framing.whole.scale ? zoomed.scale : 0;
    this.move(zoomed, glide);
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const last = this.fingers.get(event.pointerId);
    if (!event.buttons) this.fingers.delete(event.pointerId);
    if (!last || !event.buttons || !this.showing) return;
    const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
    if (!this.panned && Math.hypot(dx, dy) < PAN_FROM) return;
    this.panned = true;
    this.fingers.set(event.pointerId, event);
    const other = [...this.fingers.values()].find((f) => f.pointerId !== event.pointerId);
    if (other) {
      /** @param {PointerEvent} finger */
      const apart = (finger) =>
        Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY) || 1;
      this.zoom(apart(event) / apart(last), false);
    }
    const { svg, framing, shot: from } = this.showing;
    const { shot, beyond } = framing.dragged(from, dx / this.fingers.size, dy / this.fingers.size);
    this.move(shot, false);
    // Where the table takes the finger from the browser, it hands it on at its edge.
    if (event.pointerType === "touch" && !other && getComputedStyle(svg).touchAction === "none") {
      scrollBy({ top: -beyond, behavior: "instant" });
    }
  }

  /**
   * @param {Shot} to
   * @param {boolean} glide
   */
  move(to, glide) {
    if (!this.showing) return;
    const { svg, framing, shot: from } = this.showing;
    const gliding = glide && !prefersLessMotion();
    const began = performance.now();
    this.showing.shot = to;
    svg.classList.toggle("tri-zoomed", to.scale > framing.whole.scale);

    const draw = () => {
      const done = gliding ? Math.min((performance.now() - began) / GLIDE, 1) : 1;
      const viewBox = framing.viewBox(between(from, to, done)).join(" ");
      // Setting it lays out every numeral again, even if it is the same.
      if (viewBox !== svg.getAttribute("viewBox")) svg.setAttribute("viewBox", viewBox);
      if (done < 1) this.frame = requestAnimationFrame(draw);
    };
    cancelAnimationFrame(this.frame);
    draw();
  }
}
