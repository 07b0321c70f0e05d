/**
 * The shapes that cross between Python and the page. docs/front-end.md explains them.
 *
 * @typedef {{name: string, value: string}} Action
 * @typedef {{activity: string, setup: object}} Spec
 * @typedef {Action & {spec: Spec, state: string}} Request
 * @typedef {{state: string, html: string, effects?: Effects}} Reply
 *
 * @typedef {object} Effects
 * @property {Action & {delay: number}} [next] an action to send after a pause
 * @property {string} [link] what follows the # in the page's address
 * @property {string} [rules] a rule set to remember, and after a space any house rules
 * @property {string} [save] the document to keep on the device
 * @property {[string, string][]} [glance] names and totals to show before the runtime is up
 * @property {string} [history] the steps that Undo can reverse, to keep beside the document
 * @property {Unreadable} [unreadable] why the kept document did not open
 * @property {Earned} [earned]
 * @property {Change[]} [restore] documents to store, from a backup
 * @property {true} [jotted] the turns that were jotted down are dealt with
 * @property {{name: string, type: string, text: string}} [download]
 * @property {{name: string, svg: string}} [picture]
 *
 * @typedef {[name: string, before: string | null, after: string]} Change
 * @typedef {"damaged" | "partly_damaged" | "newer"} Unreadable
 * @typedef {{id?: string, stars?: number, missed?: string, mastered?: string}} Earned
 * @typedef {{keep?: string} & {[flag in "link" | "rules" | "progress" | "everything"]?: true}} Wants
 * @typedef {{spec: Spec, state: string, wants: Wants, words: Record<string, string>}} Start
 * @typedef {"failed" | "no_memory" | "too_old" | "from_disk"} Trouble
 * @typedef {"idle" | "loading" | "ready" | Trouble} Health
 * @typedef {{name: string, text: string}} Rescued a stored document that would not open
 * @typedef {(subject: string, key: string | null, rescued?: Rescued) => void} Notify
 *   shows or clears a notice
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
