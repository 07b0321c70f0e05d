/** Fits the table to its tiles, and pans and zooms when they would get too small. */
import { calm, on, one } from "./dom.js";

/** @typedef {{x: number, y: number, scale: number}} Shot its middle, and pixels per unit */

const LEGIBLE = 0.42; // a side of 42 px
const CLOSEST = 1.2;
const STEP = 1.5;
const GLIDE = 220;
const PAN_FROM = 6;

/** @param {string | undefined} text */
const numbers = (text) => text?.split(" ").map(Number);
/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

export class Camera {
  /** @type {Shot | undefined} */
  shot;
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
    on(root, "pointermove", ".tri-large > svg", (_, event) => this.follow(event));
    on(root, "wheel", ".tri-large > svg", (_, event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY / 200), false);
    });
    // The click that ends a pan must not lay a tile.
    root.addEventListener("pointerdown", () => (this.panned = false), true);
    root.addEventListener("click", (e) => this.panned && e.detail && e.stopPropagation(), true);
    new ResizeObserver(() => this.settle(false)).observe(root);
  }

  get svg() {
    return one(this.root, "svg[data-whole]");
  }

  /** @param {boolean} [glide] */
  settle(glide = true) {
    const svg = this.svg;
    if (!svg?.clientWidth) return (this.shot = undefined);
    const large = svg.parentElement?.matches(".tri-large");
    if (!large) this.chosen = undefined;
    const [left, top, width, height] = numbers(svg.dataset.whole) ?? [];
    const from = this.shot ?? { x: left + width / 2, y: top + height / 2 };
    const shot = { ...from, scale: large ? (this.chosen ?? LEGIBLE) : 0 };
    const [x, y] = numbers(svg.dataset.focusAt) ?? [from.x, from.y];
    this.move(this.sees(shot, x, y) ? shot : { ...shot, x, y }, glide);
  }

  /** @param {HTMLElement} slot */
  reveal(slot) {
    const [x, y] = numbers(slot.getAttribute("transform")?.slice("translate(".length, -1)) ?? [];
    if (this.shot && !this.sees(this.shot, x, y)) this.move({ ...this.shot, x, y }, true);
  }

  /** @type {(shot: Shot, x: number, y: number) => boolean} */
  sees(shot, x, y) {
    const { clientWidth = 0, clientHeight = 0 } = this.svg ?? {};
    const room = (/** @type {number} */ pixels) => pixels / shot.scale / 2 - 60;
    return Math.abs(x - shot.x) < room(clientWidth) && Math.abs(y - shot.y) < room(clientHeight);
  }

  /**
   * @param {number} factor
   * @param {boolean} [glide]
   */
  zoom(factor, glide = true) {
    if (!this.shot) return;
    this.chosen = Math.min(this.shot.scale * factor, CLOSEST);
    this.move({ ...this.shot, scale: this.chosen }, glide);
  }

  /** @param {PointerEvent} event */
  follow(event) {
    const last = this.fingers.get(event.pointerId);
    if (!event.buttons) this.fingers.delete(event.pointerId);
    if (!last || !event.buttons || !this.shot) return;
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
    const { x, y, scale } = this.shot;
    const share = scale * this.fingers.size;
    this.move({ x: x - dx / share, y: y - dy / share, scale }, false);
  }

  /**
   * Go to a shot, kept within the table.
   * @param {Shot} wanted
   * @param {boolean} glide
   */
  move(wanted, glide) {
    const svg = /** @type {HTMLElement} */ (this.svg);
    const [left, top, width, height] = numbers(svg.dataset.whole) ?? [];
    const [across, down] = [svg.clientWidth, svg.clientHeight];
    const whole = Math.min(across / width, down / height);
    const scale = Math.max(wanted.scale, whole);
    /** @type {(at: number, start: number, length: number, pixels: number) => number} */
    const within = (at, start, length, pixels) => {
      const half = Math.min(pixels / scale, length) / 2;
      return clamp(at, start + half, start + length - half);
    };
    const x = within(wanted.x, left, width, across);
    const to = { x, y: within(wanted.y, top, height, down), scale };
    const from = (glide && !calm() && this.shot) || to;
    const began = performance.now();
    this.shot = to;
    svg.classList.toggle("tri-zoomed", scale > whole);

    const draw = () => {
      const done = from === to ? 1 : Math.min((performance.now() - began) / GLIDE, 1);
      /** @param {keyof Shot} key */
      const now = (key) => to[key] + (from[key] - to[key]) * (1 - done) ** 2;
      const [w, h] = [across / now("scale"), down / now("scale")];
      svg.setAttribute("viewBox", `${now("x") - w / 2} ${now("y") - h / 2} ${w} ${h}`);
      if (done < 1) this.frame = requestAnimationFrame(draw);
    };
    cancelAnimationFrame(this.frame);
    draw();
  }
}
