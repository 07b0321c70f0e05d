/** Brings one activity to life: sends its actions in order, and shows the replies. */
/** @import { Action, Host, Reply, Start } from "./types.js" */
import { Camera } from "./camera.js";
import { listenToControls } from "./controls.js";
import { Device } from "./device.js";
import { Hand } from "./hand.js";
import { listenToKeys, offerSlot } from "./keys.js";
import { Status } from "./status.js";
import { swapView } from "./swap.js";
import { Timer } from "./timer.js";

export class Activity {
  /** @type {Action[]} */
  queue = [];
  busy = false;
  pause = 0;

  /**
   * @param {HTMLElement} root
   * @param {Host} host
   */
  constructor(root, host) {
    /** @type {Start} */
    const start = JSON.parse(root.dataset.activity ?? "");
    const send = this.send.bind(this);
    this.root = root;
    this.host = host;
    this.spec = start.spec;
    this.state = start.state;
    this.status = new Status(root, start.words, () => {
      host.restart?.();
      this.work();
    });
    this.camera = new Camera(root);
    this.hand = new Hand(root, send, this.status);
    this.timer = new Timer(root, this.status);
    this.device = new Device(root, start.wants, this.status, host, send, () => this.work());
    listenToControls(root, send, this.device);
    listenToKeys(root, this.hand, this.camera);
    host.watch?.((health) => {
      this.status.health(health);
      // The retry may have been on another board of this page.
      if (health === "ready" && this.queue.length) this.work();
    });
    this.settle();
    this.device.open();
    root.dataset.mounted = "";
  }

  /** @param {Action} action */
  send(action) {
    this.queue.push(action);
    this.work();
  }

  /** Work through the queue. After a failure it is left as it is, for the retry. */
  async work() {
    if (this.busy) return;
    this.busy = true;
    try {
      for (let action; (action = this.device.news() ?? this.queue[0]); ) {
        const reply = this.host.prepared?.(this.state, action) ?? (await this.ask(action));
        if (action === this.queue[0]) {
          // Another tab saved in the meantime: catch up, then make this move again.
          if (this.device.news()) continue;
          this.queue.shift();
        }
        this.show(reply, action);
      }
    } catch (error) {
      console.warn(error);
      // A fault in the activity itself would come back at every retry.
      if (error instanceof Error && error.name === "ActivityError") this.queue.shift();
      this.status.broken();
    } finally {
      this.busy = false;
      this.status.waiting(false);
    }
  }

  /** @param {Action} action */
  ask(action) {
    this.status.waiting(true);
    return this.host.ask({ spec: this.spec, state: this.state, ...action });
  }

  /**
   * @param {Reply} reply
   * @param {Action} [action] what it answers
   */
  show(reply, action) {
    const effects = reply.effects ?? {};
    this.state = reply.state;
    this.device.apply(effects, action);
    this.status.say(swapView(this.root, reply.html, action, () => this.settle()));
    clearTimeout(this.pause);
    if (effects.next) {
      const { name, value, delay } = effects.next;
      this.pause = window.setTimeout(() => this.send({ name, value }), delay);
    }
  }

  settle() {
    this.hand.settle();
    this.camera.settle();
    this.timer.settle();
    this.device.settle();
    offerSlot(this.root);
  }
}
