/** Picking up, turning and laying a tile. Only the laying needs Python. */
/** @import { Action } from "../common/types.js" */
/** @import { Status } from "../common/status.js" */
import { own } from "../common/actions.js";
import { all, on, one } from "../common/dom.js";

const DRAG_FROM = 8;
const SIXTHS = 6;

export class Hand {
  /** @type {string | undefined} */
  picked;
  /** @type {Map<string, number>} how far the reader has turned each tile */
  turns = new Map();
  dragged = false;

  /**
   * @param {HTMLElement} root
   * @param {(action: Action) => void} send
   * @param {Status} status
   */
  constructor(root, send, status) {
    this.root = root;
    this.send = send;
    this.status = status;
    on(root, "click", ".tri-pick", (button, event) => this.tap(button, event));
    on(root, "click", "[data-local=turn]", () => this.turn());
    on(root, "click", ".tri-slot:not([data-do])", (slot) => this.lay(slot));
    on(root, "pointerdown", ".tri-pick:enabled", (button, event) => this.drag(button, event));
  }

  /**
   * @param {HTMLElement} button
   * @param {MouseEvent} event
   */
  tap(button, event) {
    const byKeyboard = event.detail === 0;
    if (this.dragged && !byKeyboard) return;
    const slot = one(this.root, ".tri-slot[tabindex='0']");
    // A turned tile is laid as it is held, so with a table to lay it on, only Rotate turns it.
    if (this.picked === button.dataset.tile && !slot) return this.turn();
    this.pick(button.dataset.tile);
    if (byKeyboard) slot?.focus();
  }

  /** @param {string | undefined} tile */
  pick(tile) {
    this.picked = tile;
    this.root.classList.toggle("tri-holding", Boolean(tile));
    for (const button of all(this.root, ".tri-pick")) {
      const name = button.dataset.tile ?? "";
      button.setAttribute("aria-pressed", String(name === tile));
      button.style.setProperty("--tri-turn", `${((this.turns.get(name) ?? 0) * 360) / SIXTHS}deg`);
    }
  }

  /** The lay that turns a refused tile where it lies: "cell tile sixths". */
  get tried() {
    return one(this.root, "[data-tried]")?.dataset.tried;
  }

  /** The tile that the reader must mean, picked or not. */
  get meant() {
    const playable = all(this.root, ".tri-pick:enabled");
    const only = playable.length === 1 ? playable[0].dataset.tile : undefined;
    return this.picked ?? this.tried?.split(" ")[1] ?? only;
  }

  turn() {
    if (!this.picked && this.tried) return this.send(own("lay", this.tried));
    const tile = this.meant;
    if (!tile) return this.status.flash("pick_first");
    this.turns.set(tile, (this.turns.get(tile) ?? 0) + 1);
    this.pick(tile);
    this.status.say(this.status.words.turned);
  }

  /** @param {HTMLElement} slot */
  lay(slot) {
    const tile = this.meant;
    if (!tile) return this.status.flash("pick_first");
    const turns = this.turns.get(tile);
    const way = turns === undefined ? [] : [turns % SIXTHS];
    this.turns.delete(tile);
    this.pick(undefined);
    this.send(own("lay", [slot.dataset.cell, tile, ...way].join(" ")));
  }

  /**
   * @param {HTMLElement} button
   * @param {PointerEvent} down
   */
  drag(button, down) {
    const tile = /** @type {HTMLElement} */ (one(button, "svg"));
    const done = new AbortController();
    /** @type {HTMLElement | null} */
    let over = null;
    this.dragged = false;

    /** @param {PointerEvent} move */
    const follow = (move) => {
      const [dx, dy] = [move.pageX - down.pageX, move.pageY - down.pageY];
      if (!this.dragged && Math.hypot(dx, dy) < DRAG_FROM) return;
      if (!this.dragged) this.pick(button.dataset.tile);
      this.dragged = true;
      tile.style.translate = `${dx}px ${dy}px`;
      tile.classList.add("tri-dragging");
      over?.classList.remove("tri-over");
      over = document.elementFromPoint(move.clientX, move.clientY)?.closest(".tri-slot") ?? null;
      over?.classList.add("tri-over");
    };
    /** @param {PointerEvent} up */
    const drop = (up) => {
      done.abort();
      tile.style.translate = "";
      tile.classList.remove("tri-dragging");
      over?.classList.remove("tri-over");
      if (up.type === "pointerup" && over && this.root.contains(over)) this.lay(over);
    };
    window.addEventListener("pointermove", follow, { signal: done.signal });
    window.addEventListener("pointerup", drop, { signal: done.signal });
    window.addEventListener("pointercancel", drop, { signal: done.signal });
  }

  /** Keep hold of the tile across a new view, if it is still there to be played. */
  afterView() {
    const held = all(this.root, ".tri-pick:enabled").map((button) => button.dataset.tile);
    for (const tile of this.turns.keys()) if (!held.includes(tile)) this.turns.delete(tile);
    this.pick(held.includes(this.picked) ? this.picked : undefined);
  }
}
