/** The page's end of the worker in which Python runs. */
/** @import { Health, Reply, Request } from "../../widgets/frontend/types.js" */

export class Runtime {
  /** @type {Health} */
  health = location.protocol === "file:" ? "from_disk" : "loading";
  /** @type {Worker | undefined} */
  worker;
  /** @type {((health: Health) => void)[]} */
  listeners = [];
  /** @type {Map<number, {resolve: (reply: Reply) => void, reject: (error: Error) => void}>} */
  waiting = new Map();
  asked = 0;

  /** @param {URL} script */
  constructor(script) {
    this.script = script;
  }

  /** @param {(health: Health) => void} listener */
  watch(listener) {
    this.listeners.push(listener);
    listener(this.health);
  }

  /** @param {Health} health */
  report(health) {
    this.health = health;
    performance.mark(`triominos-${health}`);
    for (const listener of this.listeners) listener(health);
  }

  /** @param {Worker} [early] one that the page has already set going */
  start(early) {
    if (this.worker || this.health === "from_disk") return;
    this.report("loading");
    this.worker = early ?? new Worker(this.script, { type: "module" });
    this.worker.postMessage({});
    this.worker.onerror = (event) => this.fail(event.message);
    this.worker.onmessage = ({ data }) => {
      if (data.ready) return this.report("ready");
      if (data.failed) return this.fail(data.failed);
      const asker = this.waiting.get(data.id);
      this.waiting.delete(data.id);
      if (data.reply) asker?.resolve(JSON.parse(data.reply));
      else asker?.reject(Object.assign(new Error(data.error), { name: "ActivityError" }));
    };
  }

  /** @param {string} why */
  fail(why) {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.values()) reject(new Error(why));
    this.waiting.clear();
    this.report("failed");
  }

  /**
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  ask(request) {
    this.start();
    return new Promise((resolve, reject) => {
      if (!this.worker) return reject(new Error(this.health));
      this.waiting.set(++this.asked, { resolve, reject });
      this.worker.postMessage({ id: this.asked, request: JSON.stringify(request) });
    });
  }
}
