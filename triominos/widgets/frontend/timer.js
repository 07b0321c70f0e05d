/** The optional turn timer. It only signals: running out costs nothing. */
/** @import { Status } from "./status.js" */
import { one } from "./dom.js";

export class Timer {
  /** @type {string | undefined} */
  turn;
  began = 0;
  ticking = 0;
  rung = false;

  /**
   * @param {HTMLElement} root
   * @param {Status} status
   */
  constructor(root, status) {
    this.root = root;
    this.status = status;
  }

  settle() {
    const clock = one(this.root, "[data-seconds]");
    clearInterval(this.ticking);
    if (clock?.dataset.turn !== this.turn) [this.began, this.rung] = [Date.now(), false];
    this.turn = clock?.dataset.turn;
    if (!clock) return;
    const tick = () => {
      const left = Number(clock.dataset.seconds) - Math.floor((Date.now() - this.began) / 1000);
      const seconds = String(left % 60).padStart(2, "0");
      const up = clock.dataset.up ?? "";
      clock.textContent = left > 0 ? `${Math.floor(left / 60)}:${seconds}` : up;
      clock.classList.toggle("tri-time-up", left <= 0);
      if (left > 0 || this.rung) return;
      this.rung = true;
      this.status.say(up);
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
    };
    tick();
    this.ticking = window.setInterval(tick, 250);
  }
}
