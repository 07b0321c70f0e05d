/** Has actions answered one at a time, in order, and after whatever other tabs have saved. */
/** @import { Reply } from "../common/boundary.js" */
/** @import { Action } from "../common/types.js" */
/** @import { Autosave } from "../storage/autosave.js" */

/** A fault in the activity's own code, which would come back at every retry. */
export class ActivityError extends Error {}

/**
 * @typedef {object} Handlers
 * @property {(action: Action) => Reply | Promise<Reply>} answer
 * @property {(reply: Reply, action: Action) => void} show
 * @property {(error: unknown) => void} fail
 * @property {(busy: boolean) => void} busy
 */

export class ActionQueue {
  /** @type {Action[]} */
  waiting = [];
  busy = false;

  /**
   * @param {Handlers} handlers
   * @param {Autosave} [autosave]
   */
  constructor(handlers, autosave) {
    this.handlers = handlers;
    this.autosave = autosave;
  }

  /** @returns {Action | undefined} */
  get next() {
    return this.autosave?.catchUp() ?? this.waiting[0];
  }

  /** @param {Action} action */
  add(action) {
    this.waiting.push(action);
    return this.work();
  }

  /** After a failure the queue is left as it is, for the retry. */
  async work() {
    if (this.busy || !this.next) return;
    this.handlers.busy((this.busy = true));
    let action;
    try {
      while ((action = this.next)) {
        const reply = await this.handlers.answer(action);
        // If another tab got in first, catch up and make the move again.
        if (this.autosave && !(await this.autosave.commit(action, reply.effects ?? {}))) continue;
        this.remove(action);
        this.handlers.show(reply, action);
      }
    } catch (error) {
      if (action && error instanceof ActivityError) this.remove(action);
      this.handlers.fail(error);
    } finally {
      this.handlers.busy((this.busy = false));
    }
  }

  /** @param {Action} action */
  remove(action) {
    if (action === this.waiting[0]) this.waiting.shift();
    this.autosave?.skip(action);
  }
}
