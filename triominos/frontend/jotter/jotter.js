/** Stands in for the pad on a first visit, with keys that Python drew at build time. */
/** @import { Effects } from "../common/boundary.js" */
/** @import { Action, Notify } from "../common/types.js" */
/** @import { Tap } from "./jottings.js" */
import { own } from "../common/actions.js";
import { all, one } from "../common/dom.js";
import { Jottings } from "./jottings.js";

const TEMPLATE = "template[data-stands-in-for]";

/** @param {Tap[]} taps */
const labels = (taps) => taps.map(([, , label]) => label).join(", ");

export class Jotter {
  /** @type {Action | undefined} the set-up, whose answer ends the jotting */
  awaited;

  /**
   * @param {HTMLElement} root
   * @param {(action: Action) => void} queue
   * @param {Notify} notify
   */
  constructor(root, queue, notify) {
    this.root = root;
    this.queue = queue;
    this.jottings = new Jottings(notify);
    this.template = /** @type {HTMLTemplateElement} */ (one(root, TEMPLATE));
  }

  /** @param {HTMLElement} root */
  static isOffered = (root) => Boolean(one(root, TEMPLATE));

  /** Carry on with what an earlier visit left. */
  open() {
    const { setup } = this.jottings;
    if (setup === null) this.handOver();
    else this.begin({ name: this.template.dataset.standsInFor ?? "", value: setup });
  }

  /**
   * @param {Action} action one of the reader's
   * @param {boolean} pythonIsUp
   * @returns {boolean} whether it is dealt with
   */
  takes(action, pythonIsUp) {
    const template = /** @type {HTMLTemplateElement | null} */ (one(this.root, TEMPLATE));
    if (this.awaited) this.jot(action);
    else if (pythonIsUp || action.name !== template?.dataset.standsInFor) return false;
    else this.begin(action, template);
    return true;
  }

  /** @param {Action} setup */
  begin(setup, template = this.template) {
    [this.awaited, this.template] = [setup, template];
    this.jottings.setUp(setup.value);
    this.queue(setup);
    this.show().scrollIntoView({ block: "nearest" });
  }

  /** @param {Action} action */
  jot({ name, value }) {
    const key = this.key(name, value);
    if (name === "undo") this.jottings.undo();
    else this.jottings.add([name, value, key?.textContent ?? value]);
    const hadFocus = key === document.activeElement;
    this.show();
    if (hadFocus) this.key(name, value)?.focus({ preventScroll: true });
  }

  /** @type {(name: string, value: string) => HTMLElement | undefined} */
  key = (name, value) =>
    all(this.root, ".tri-jotter button").find(({ dataset }) => {
      return dataset.do === name && dataset.value === value;
    });

  show() {
    const { turns, inHand } = this.jottings;
    const done = turns.length - 1;
    const prepared = this.template.content.children[Math.min(done, 1)];
    const keys = /** @type {HTMLElement} */ (prepared.cloneNode(true));
    one(this.root, ".tri-jotter")?.remove();
    one(this.root, ".tri-view")?.before(keys);
    const noted = keys.dataset.noted?.replace("#", String(done));
    if (done) one(keys, ".tri-jotted")?.append(`${noted} ${labels(turns[done - 1])}`);
    for (const [name, value] of inHand) {
      const key = this.key(name, value);
      if (key?.hasAttribute("aria-pressed")) key.setAttribute("aria-pressed", "true");
      else for (const tapped of all(keys, ".tri-tapped")) {
        tapped.textContent = tapped.innerText.replace("?", value);
      }
    }
    return keys;
  }

  /**
   * @param {Effects} effects
   * @param {Action | undefined} action what they answer
   * @param {boolean} refused
   */
  afterReply(effects, action, refused) {
    if (effects.jotted) this.jottings.forgetTaps();
    if (!action || action !== this.awaited) return;
    this.awaited = undefined;
    one(this.root, ".tri-jotter")?.remove();
    this.jottings.setUp(null);
    this.handOver();
    // A view explains only the last action, so ask again, or the reason would be gone unread.
    if (refused && this.jottings.hasTaps) this.queue(action);
  }

  handOver() {
    if (this.jottings.hasTaps) this.queue(own("jotted", this.jottings.text));
  }
}
