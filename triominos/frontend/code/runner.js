/** The page's end of the worker for the reader's own code. */
/** @import { Reply } from "../common/boundary.js" */
/** @import { Request } from "../common/types.js" */
/** @import { Moved, Output } from "./types.js" */
import { ActivityError } from "../activity/queue.js";

/**
 * @typedef {"stopped" | "crashed" | "not_loaded"} Cause why a worker was ended
 *
 * @typedef {object} Job
 * @property {object} message
 * @property {(reply: string) => void} done
 * @property {(error: string) => void} fault
 * @property {(cause: Cause) => void} cutShort
 * @property {() => void} [began]
 * @property {(output: Output) => void} [show]
 *
 * @typedef {object} Message from the worker
 * @property {number} id
 * @property {true} [began]
 * @property {string} [output]
 * @property {true} [done]
 * @property {string} reply
 * @property {string} [error]
 * @property {Cause} [failed]
 */

export class Runner {
  /** @type {Worker | undefined} */
  worker;
  /** @type {Map<number, Job>} */
  jobs = new Map();
  /** @type {Map<string, (reply: Reply) => void>} by board, what shows a move made from Python */
  followers = new Map();
  count = 0;

  /** @param {Job} job */
  add(job) {
    if (!this.worker) {
      this.worker = new Worker(new URL("code-worker.js", import.meta.url), { type: "module" });
      this.worker.onmessage = ({ data }) => this.hear(data);
      this.worker.onerror = () => this.end("not_loaded");
    }
    this.jobs.set(++this.count, job);
    this.worker.postMessage({ id: this.count, ...job.message });
  }

  /** @param {Message} message */
  hear({ id, began, output, done, reply, error, failed }) {
    if (error) console.info(error);
    if (failed) return this.end(failed);
    const job = this.jobs.get(id);
    if (!job) return;
    if (began) return job.began?.();
    if (output) {
      /** @type {Output | Moved} */
      const shown = JSON.parse(output);
      if (shown.kind === "moved") return this.followers.get(shown.board)?.(shown.reply);
      return job.show?.(shown);
    }
    this.jobs.delete(id);
    if (done) job.done(reply);
    else job.fault(error ?? "");
  }

  /**
   * Running Python cannot be interrupted on a plain file host, so its worker goes.
   * @param {Cause} cause
   */
  end(cause) {
    const jobs = [...this.jobs.values()];
    this.jobs.clear();
    this.worker?.terminate();
    this.worker = undefined;
    for (const job of jobs) job.cutShort(cause);
  }

  /**
   * @param {string[]} cells the one to run, after all that come before it
   * @param {Pick<Job, "began" | "show">} listeners
   * @returns {Promise<Cause | undefined>}
   */
  run(cells, listeners) {
    return new Promise((settle) => {
      const done = () => settle(undefined);
      const fault = () => {
        this.end("crashed");
        settle("crashed");
      };
      this.add({ message: { cells }, done, fault, cutShort: settle, ...listeners });
    });
  }

  /**
   * A tap on a board that the reader's code made. If it was waiting behind a run that is then
   * stopped, the next worker answers it.
   * @param {string} board
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  ask(board, request) {
    return new Promise((resolve, reject) => {
      /** @type {Job} */
      const job = {
        message: { board, request: JSON.stringify(request) },
        done: (reply) => resolve(JSON.parse(reply)),
        fault: (error) => reject(new ActivityError(error)),
        cutShort: (cause) => (cause === "stopped" ? this.add(job) : reject(new Error(cause))),
      };
      this.add(job);
    });
  }
}
