/** Keeps the screen on while a view holds `data-awake`, where the device allows it. */
import { one } from "../common/dom.js";

export class WakeLock {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  held;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    // The browser takes the lock away from a page that is out of sight.
    document.addEventListener("visibilitychange", () => this.update());
  }

  update() {
    if (!document.hidden && this.root.isConnected && one(this.root, "[data-awake]")) {
      // After a refusal, the next view tries again.
      this.held ??= navigator.wakeLock?.request("screen").catch(() => (this.held = undefined));
    } else {
      this.held?.then((lock) => lock?.release());
      this.held = undefined;
    }
  }
}
