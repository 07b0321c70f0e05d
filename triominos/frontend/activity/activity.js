/** Brings one activity to life: sends its actions, and shows the replies. */
/** @import { Reply, Start } from "../common/boundary.js" */
/** @import { Action, Host, StandIn, Words } from "../common/types.js" */
import { Camera } from "../board/camera.js";
import { listenToControls } from "./controls.js";
import { Device } from "./device.js";
import { own } from "../common/actions.js";
import { one } from "../common/dom.js";
import { DoubleTaps } from "./double-tap.js";
import { Forms } from "./forms.js";
import { Hand } from "../board/hand.js";
import { listenToKeys, offerSlot } from "../board/keys.js";
import { ActionQueue, ActivityError } from "./queue.js";
import { isOnScreen, scrollToResult } from "./scroll.js";
import { SessionNote } from "../storage/session.js";
import { Status } from "../common/status.js";
import { swapView } from "./swap.js";
import { Timer } from "./timer.js";

export class Activity {
  /** @type {WeakSet<Action>} those that the reader is waiting for, unlike the device's own */
  watched = new WeakSet();
  pause = 0;
  /** @type {StandIn | undefined} */
  standIn;

  /**
   * @param {HTMLElement} root
   * @param {Host} host
   */
  constructor(root, host) {
    /** @type {Start} */
    const start = JSON.parse(root.dataset.activity ?? "");
    const send = this.send.bind(this);
    /** @param {Action} action one that the device made */
    const inform = (action) => void this.queue.add(action);
    this.root = root;
    this.host = host;
    this.spec = start.spec;
    this.state = start.state;
    this.status = new Status(root, /** @type {Words} */ (start.words), {
      retry: () => this.retry(),
      discardUnsaved: () => this.discardUnsaved(),
    });
    this.device = new Device(root, start.wants, this.status, host, inform);
    this.queue = new ActionQueue(
      {
        answer: (action) => this.answer(action),
        show: (reply, action) => this.show(reply, action),
        fail: (error) => this.fail(error),
        busy: (busy) => this.showBusy(busy),
      },
      this.device.autosave,
    );
    this.camera = new Camera(root);
    this.hand = new Hand(root, send, this.status);
    this.place = new SessionNote("place", host.sessionName);
    this.timer = new Timer(root, this.status, host.sessionName);
    this.forms = new Forms(root, send, this.device, host.sessionName);
    this.doubleTaps = new DoubleTaps(root, () => this.queue.waiting.length > 0);
    listenToControls(root, send, this.status, this.device);
    listenToKeys(root, this.hand, this.camera);
    host.watch?.((health, percent) => {
      this.status.showHealth(health, percent);
      // The retry may have been on another board of this page.
      if (health === "ready") this.queue.work();
    });
    this.afterView();
    this.device.autosave?.stored.watch(() => this.queue.work());
    this.device.open();
    const { place } = this.place.read();
    if (place && typeof place === "string") inform(own("place", place));
    this.queue.work();
    root.dataset.mounted = "";
  }

  /** @param {Action} action one that the reader made */
  send(action) {
    this.watched.add(action);
    this.device.rules?.keep(action);
    if (!this.standIn?.takes(action)) this.queue.add(action);
    if (this.queue.busy) this.showBusy(true);
  }

  /** @param {boolean} busy */
  showBusy(busy) {
    this.status.showBusy(busy, this.queue.waiting.some((action) => this.watched.has(action)));
  }

  /** @param {Action} action */
  answer(action) {
    const { host, spec, state } = this;
    return host.prepared?.(state, action) ?? host.ask({ spec, state, ...action });
  }

  /** @param {unknown} error */
  fail(error) {
    if (error instanceof ActivityError) {
      console.error(error);
      this.status.notice("action", "fault");
    } else {
      console.warn(error);
      this.status.showFailure();
    }
  }

  retry() {
    this.status.notice("runtime", null);
    this.host.restart?.();
    this.queue.work();
  }

  discardUnsaved() {
    this.device.autosave?.discardUnsaved();
    this.queue.work();
  }

  /**
   * @param {Reply} reply
   * @param {Action} [action] what it answers
   */
  show({ state, html, effects = {} }, action) {
    const watched = Boolean(action && this.watched.has(action));
    this.state = state;
    this.device.apply(effects);
    if (effects.place !== undefined) this.place.write({ place: effects.place });
    this.status.notice("action", null);
    const said = swapView(this.root, html, action, () => {
      const refused = Boolean(one(this.root, ".tri-problem"));
      if (action && !refused) this.forms.accepted(action);
      if (action && refused) this.device.rules?.drop(action);
      this.standIn?.afterReply(effects, action, refused);
      this.afterView();
    });
    this.status.say(said);
    if (watched) this.doubleTaps.afterReply();
    const awaited = watched || action?.name === "restored";
    if (awaited || one(this.root, ".tri-problem")) scrollToResult(this.root, action);
    clearTimeout(this.pause);
    if (!effects.next) return;
    const { delay, ...next } = effects.next;
    this.pause = window.setTimeout(() => {
      if (watched && isOnScreen(this.root)) this.send(next);
      else this.queue.add(next);
    }, delay);
  }

  afterView() {
    this.forms.afterView();
    this.hand.afterView();
    this.camera.afterView();
    this.timer.afterView();
    this.device.afterView();
    offerSlot(this.root);
    this.host.afterView?.();
  }
}
