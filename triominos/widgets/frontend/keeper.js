/** Keeps a game on the device, in step with other tabs. Only Python reads what is in it. */
/** @import { Action, Effects } from "./types.js" */
/** @import { Status } from "./status.js" */
import { make, one } from "./dom.js";
import { Drawer } from "./drawer.js";

export class Keeper {
  /** @type {string | null} the stored text that the activity already knows of */
  seen = null;
  /** @type {HTMLElement | undefined} */
  standIn;

  /**
   * @param {HTMLElement} root
   * @param {string} name
   * @param {Status} status
   * @param {() => void} changed
   */
  constructor(root, name, status, changed) {
    this.root = root;
    this.drawer = new Drawer(name, status);
    this.drawer.watch(changed);
    if (this.news()) this.showGlance(status.words.storage_opening);
  }

  /** @returns {Action | undefined} */
  news() {
    const stored = this.drawer.read();
    return stored === null || stored === this.seen ? undefined : { name: "resume", value: stored };
  }

  /**
   * @param {Effects} effects
   * @param {Action} [action]
   */
  apply({ save, glance, unreadable }, action) {
    if (action?.name === "resume") this.seen = action.value;
    if (unreadable) this.drawer.setAside(unreadable);
    if (save !== undefined && this.drawer.write(save)) {
      this.seen = save;
      this.drawer.write(JSON.stringify(glance ?? []), `${this.drawer.key}:glance`);
    }
    this.standIn?.remove();
    this.root.classList.remove("tri-resuming");
  }

  /**
   * Show the totals that Python last reported, until it is up to read the game itself.
   * @param {string} caption
   */
  showGlance(caption) {
    const scores = make("ul", "tri-scores");
    try {
      const glance = JSON.parse(localStorage.getItem(`${this.drawer.key}:glance`) ?? "[]");
      for (const [name, total] of glance) {
        scores.append(make("li", "", make("bdi", "", name), make("strong", "", total)));
      }
    } catch {
      // Only a copy: the game itself is on its way.
    }
    this.standIn = make("div", "tri-glance", scores, make("p", "", caption));
    one(this.root, ".tri-view")?.before(this.standIn);
    this.root.classList.add("tri-resuming");
  }
}
