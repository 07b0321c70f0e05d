/** @import { MessageKey, Reply, Spec } from "./boundary.js" */
/**
 * The front end's own shapes. Those that it shares with Python are in boundary.d.ts.
 *
 * @typedef {{name: string, value: string}} Action
 * @typedef {Action & {spec: Spec, state: string}} Request
 * @typedef {Record<MessageKey, string>} Words
 * @typedef {"failed" | "no_memory" | "too_old" | "from_disk"} Trouble
 * @typedef {"idle" | "loading" | "ready" | Trouble} Health
 * @typedef {{name: string, text: string}} Rescued a stored document that would not open
 * @typedef {(subject: string, key: MessageKey | null, rescued?: Rescued) => void} Notify
 *   shows or clears a notice
 *
 * @typedef {object} StandIn takes an activity's taps while Python cannot
 * @property {(action: Action) => boolean} takes whether it has dealt with this one
 * @property {(effects: import("./boundary.js").Effects, action: Action | undefined, refused: boolean) => void} afterReply
 *
 * @typedef {object} Host where the Python runs
 * @property {(request: Request) => Promise<Reply>} ask
 * @property {(state: string, action: Action) => Reply | undefined} [prepared]
 * @property {(listener: (health: Health, percent?: number) => void) => void} [watch]
 * @property {() => void} [restart]
 * @property {() => void} [afterView]
 * @property {(link: string) => void} [setLink] if the page's address may hold a position
 * @property {string} [sessionName] tells this activity from the tab's others, in any language
 */
export {};
