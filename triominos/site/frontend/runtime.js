/** The page's end of the worker in which Python runs. */
/** @import { Health, Reply, Request } from "../../widgets/frontend/types.js" */
/** @import { Connection } from "./connection.js" */
import { connect } from "./connection.js";

export class Runtime {
  /** @type {Health} */
  health = location.protocol === "file:" ? "from_disk" : "loading";
  /** @type {Promise<Connection> | undefined} */
  connection;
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

  start() {
    if (this.connection || this.health === "from_disk") return;
    this.report("loading");
    const connection = (this.connection = connect(this.script));
    connection.then(({ port, lost }) => {
      port.onmessage = ({ data }) => this.hear(data);
      port.postMessage({});
      lost.then(() => this.connection === connection && this.lose());
    });
  }

  /** @param {{id: number, ready?: true, failed?: string, reply?: string, error?: string}} message */
  hear({ id, ready, failed, reply, error }) {
    if (ready) return this.report("ready");
    if (failed) return this.fail(failed);
    const asker = this.waiting.get(id);
    this.waiting.delete(id);
    if (reply) asker?.resolve(JSON.parse(reply));
    else asker?.reject(Object.assign(new Error(error), { name: "ActivityError" }));
  }

  /** A phone may end an idle worker to free memory. It holds no state, so the next tap starts one. */
  lose() {
    if (this.health === "ready" && !this.waiting.size) this.connection = undefined;
    else this.fail("The worker is gone.");
  }

  /** @param {string} why */
  fail(why) {
    this.connection = undefined;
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
      if (!this.connection) return reject(new Error(this.health));
      const id = ++this.asked;
      this.waiting.set(id, { resolve, reject });
      this.connection.then(({ port }) => port.postMessage({ id, request: JSON.stringify(request) }));
    });
  }
}
