/** The optional turn timer. It only signals: running out costs nothing. */
/** @import { Status } from "../common/status.js" */
import { one } from "../common/dom.js";
import { SessionNote } from "../storage/session.js";

export class Timer {
  ticking = 0;
  rung = false;

  /**
   * @param {HTMLElement} root
   * @param {Status} status
   * @param {string} [sessionName]
   */
  constructor(root, status, sessionName) {
    this.root = root;
    this.status = status;
    this.note = new SessionNote("timer", sessionName);
    const { turn, began } = this.note.read();
    this.turn = turn;
    this.began = Number(began) || Date.now();
  }

  /** A view without the clock does not stop it. Only another turn starts it again. */
  afterView() {
    const clock = one(this.root, "[data-seconds]");
    clearInterval(this.ticking);
    if (!clock) return;
    const turn = `${clock.dataset.turn} ${clock.dataset.seconds}`;
    if (turn !== this.turn) {
      [this.turn, this.began, this.rung] = [turn, Date.now(), false];
      this.note.write({ turn, began: this.began });
    }
    this.tick(clock);
    this.ticking = window.setInterval(() => this.tick(clock), 250);
  }

  /** @param {HTMLElement} clock */
  tick(clock) {
    const left = Number(clock.dataset.seconds) - Math.floor((Date.now() - this.began) / 1000);
    const seconds = String(left % 60).padStart(2, "0");
    const up = clock.dataset.up ?? "";
    clock.textContent = left > 0 ? `${Math.floor(left / 60)}:${seconds}` : up;
    clock.classList.toggle("tri-time-up", left <= 0);
    if (left > 0 || this.rung) return;
    this.rung = true;
    this.status.say(up);
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
  }
}
