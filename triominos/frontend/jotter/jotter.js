/** Stands in for the pad on a first visit, with keys that Python drew at build time. */
/** @import { Activity } from "../activity/activity.js" */
/** @import { Effects } from "../common/boundary.js" */
/** @import { Action } from "../common/types.js" */
/** @import { Tap } from "./jottings.js" */
import { own } from "../common/actions.js";
import { all, one } from "../common/dom.js";
import { Jottings } from "./jottings.js";
import { namesIn } from "./names.js";

const TEMPLATE = "template[data-stands-in-for]";
const ANCHOR = ".tri-choices, .tri-keys:last-child";

/** @param {Tap[]} taps */
const labels = (taps) => taps.map(([, , label]) => label).join(", ");

/** @param {Activity} activity gets a jotter, if its view offers one */
export function attachJotter(activity) {
  if (!one(activity.root, TEMPLATE)) return;
  const jotter = new Jotter(activity);
  activity.standIn = jotter;
  jotter.open();
}

class Jotter {
  /** @type {Action | undefined} the set-up, whose answer ends the jotting */
  awaited;
  /** @type {Action | undefined} the noted turns, on their way to the pad */
  handedOver;

  /** @param {Activity} activity */
  constructor({ root, queue, status, device }) {
    this.root = root;
    this.queue = queue;
    this.status = status;
    this.jottings = new Jottings(device.notify);
    this.template = /** @type {HTMLTemplateElement} */ (one(root, TEMPLATE));
  }

  /** Carry on with what an earlier visit left. */
  open() {
    const { setup } = this.jottings;
    if (setup === null) this.handOver();
    else this.begin({ name: this.template.dataset.standsInFor ?? "", value: setup });
  }

  /**
   * @param {Action} action one of the reader's
   * @returns {boolean} whether it is dealt with
   */
  takes(action) {
    const pythonIsUp = this.status.health === "ready";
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
    this.queue.add(setup);
    this.show().scrollIntoView({ block: "nearest" });
  }

  /** @param {Action} action */
  jot({ name, value }) {
    const key = this.key(name, value);
    if (name === "undo") this.jottings.undo();
    else this.jottings.add([name, value, (name === "bonus" ? this.key("figure", value) : key)?.textContent ?? value]);
    const hadFocus = key === document.activeElement;
    const keys = this.show();
    if (name === "starter") keys.scrollIntoView({ block: "nearest" });
    if (hadFocus) this.key(name, value)?.focus({ preventScroll: true });
  }

  /** @type {(name: string, value: string) => HTMLElement | undefined} */
  key = (name, value) =>
    all(this.root, ".tri-jotter button").find(({ dataset }) => {
      return dataset.do === name && dataset.value === value;
    });

  show() {
    const keys = (!this.jottings.hasTaps && this.whoStarts()) || this.keypad();
    const shown = one(this.root, ".tri-jotter");
    if (shown) shown.replaceWith(keys);
    else one(this.root, ".tri-view")?.before(keys);
    return keys;
  }

  /** @param {number} place in the template */
  copyOf(place) {
    return /** @type {HTMLElement} */ (this.template.content.children[place].cloneNode(true));
  }

  /** Nothing if there are no names to choose from. The pad asks for them when it is up. */
  whoStarts() {
    const question = this.copyOf(0);
    const [pattern] = all(question, "button");
    const conjunctions = question.dataset.conjunctions?.split(" ") ?? [];
    const names = namesIn(this.jottings.players, conjunctions, pattern.textContent ?? "");
    const buttons = names.map((name, seat) => {
      const button = /** @type {HTMLElement} */ (pattern.cloneNode());
      [button.textContent, button.dataset.value] = [name, String(seat)];
      return button;
    });
    pattern.replaceWith(...buttons);
    return names.length > 1 ? question : undefined;
  }

  keypad() {
    const { turns, inHand, justLaid } = this.jottings;
    const done = turns.length - 1;
    const keys = this.copyOf(done ? 2 : 1);
    const noted = keys.dataset.noted?.replace("#", String(done));
    if (done) one(keys, ".tri-jotted")?.append(`${noted} ${labels(turns[done - 1])}`);
    for (const key of all(keys, "[aria-pressed]")) {
      const isBonus = key.dataset.do === "bonus";
      const [turn, name] = isBonus ? [justLaid, "figure"] : [inHand, key.dataset.do];
      const pressed = turn?.some((tap) => tap[0] === name && tap[1] === key.dataset.value);
      if (turn) key.setAttribute("aria-pressed", String(pressed));
      else key.remove();
    }
    for (const tapped of all(keys, ".tri-tapped")) {
      for (const [, value] of inHand.filter(([name]) => name === "number")) {
        tapped.textContent = tapped.textContent?.replace("?", value) ?? "";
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
    if (action && action === this.handedOver) this.makeWay();
    if (!action || action !== this.awaited) return;
    this.awaited = undefined;
    this.jottings.setUp(null);
    if (refused || !this.jottings.hasTaps) this.makeWay();
    this.handOver();
    // A view explains only the last action, so ask again, or the reason would be gone unread.
    if (refused && this.jottings.hasTaps) this.queue.add(action);
  }

  handOver() {
    if (!this.jottings.hasTaps) return;
    this.handedOver = own("jotted", this.jottings.text);
    this.queue.add(this.handedOver);
  }

  /** Show the pad, with its keys where these were: a finger may be on its way to one. */
  makeWay() {
    const [jotter, view] = [one(this.root, ".tri-jotter"), one(this.root, ".tri-view")];
    const was = jotter && one(jotter, ANCHOR)?.getBoundingClientRect().top;
    jotter?.remove();
    const keys = view && one(view, ANCHOR);
    if (!keys || typeof was !== "number") return;
    const moved = () => keys.getBoundingClientRect().top - was;
    scrollBy({ top: moved(), behavior: "instant" });
    // The page may be at its top already.
    view.style.paddingTop = `${Math.max(-moved(), 0)}px`;
  }
}
