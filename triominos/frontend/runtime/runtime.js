/** The page's end of the worker in which Python runs. */
/** @import { Reply } from "../common/boundary.js" */
/** @import { Health, Request } from "../common/types.js" */
import { ActivityError } from "../activity/queue.js";

/**
 * @typedef {object} Message from the worker
 * @property {number} id
 * @property {true} [ready]
 * @property {number} [percent] of the downloads
 * @property {string} [reply]
 * @property {string} [error]
 * @property {Health} [failed] set when the error has ended the worker
 */

/** @returns {Health} */
function firstHealth() {
  if (location.protocol === "file:") return "from_disk";
  // Python needs WebAssembly's exceptions. Other gaps show when it is compiled.
  return self.WebAssembly && "Tag" in WebAssembly ? "idle" : "too_old";
}

export class Runtime {
  /** @type {Health} */
  health = firstHealth();
  /** @type {Worker | undefined} */
  worker;
  /** @type {((health: Health, percent?: number) => void)[]} */
  listeners = [];
  /** @type {Map<number, {resolve: (reply: Reply) => void, reject: (error: Error) => void}>} */
  waiting = new Map();
  asked = 0;

  /** @param {URL} script */
  constructor(script) {
    this.script = script;
  }

  /** @param {(health: Health, percent?: number) => void} listener */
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

  start() {
    if (this.worker || this.health === "from_disk" || this.health === "too_old") return;
    this.report("loading");
    const name = document.documentElement.lang; // tells the worker which messages to fetch
    this.worker = window.earlyWorker ?? new Worker(this.script, { type: "module", name });
    delete window.earlyWorker;
    this.worker.onerror = () => this.fail("failed", "The worker did not load.");
    this.worker.onmessage = ({ data }) => this.hear(data);
    this.worker.postMessage({});
  }

  /** @param {Message} message */
  hear({ id, ready, percent, failed, reply, error }) {
    if (percent) return this.listeners.forEach((listener) => listener(this.health, percent));
    if (ready) return this.report("ready");
    if (failed) return this.fail(failed, error);
    const asker = this.waiting.get(id);
    this.waiting.delete(id);
    if (reply) asker?.resolve(JSON.parse(reply));
    else asker?.reject(new ActivityError(error));
  }

  /**
   * @param {Health} health
   * @param {string} [why]
   */
  fail(health, why) {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.values()) reject(new Error(why));
    this.waiting.clear();
    // A browser that lacks `:has` is older than the book supports, and may lack module workers.
    this.report(CSS.supports("selector(:has(a))") ? health : "too_old");
  }

  /**
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  ask(request) {
    this.start();
    return new Promise((resolve, reject) => {
      if (!this.worker) return reject(new Error(this.health));
      const id = ++this.asked;
      this.waiting.set(id, { resolve, reject });
      this.worker.postMessage({ id, request: JSON.stringify(request) });
    });
  }
}
