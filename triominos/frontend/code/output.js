/** Shows what a run gives, in the place of the cell's own output. None of it can run script. */
/** @import { Reply } from "../common/boundary.js" */
/** @import { Runner } from "./runner.js" */
/** @import { Board, Output } from "./types.js" */
import DOMPurify from "dompurify";
import { Activity } from "../activity/activity.js";
import { make, one } from "../common/dom.js";
import { say } from "./words.js";

// A style element would reach the whole page, which has the tiles' own styles already.
DOMPurify.setConfig({ FORBID_TAGS: ["style"] });
// Our forms have fields such as `name` and `target`, which are names of a form's properties too.
DOMPurify.addHook("uponSanitizeAttribute", (element, attribute) => {
  if (attribute.attrName === "name" && element.matches("input, select, textarea")) {
    attribute.forceKeepAttr = true;
  }
});

/** @param {Reply} reply */
const cleaned = (reply) => ({ ...reply, html: DOMPurify.sanitize(reply.html) });

export class CellOutput {
  /** @type {string[]} */
  boards = [];

  /**
   * @param {HTMLElement} box the cell's code
   * @param {Runner} runner
   */
  constructor(box, runner) {
    this.box = box;
    this.runner = runner;
    this.original = one(/** @type {HTMLElement} */ (box.parentElement), ":scope > .cell_output");
    this.element = make("div", "cell_output book-run");
  }

  get replaced() {
    return this.element.isConnected;
  }

  clear() {
    for (const board of this.boards.splice(0)) this.runner.followers.delete(board);
    this.element.replaceChildren();
    this.original?.remove();
    this.box.after(this.element);
  }

  restore() {
    this.clear();
    this.element.replaceWith(this.original ?? "");
  }

  /** @param {Output} output */
  add(output) {
    if (output.kind === "board") return this.addBoard(output);
    if (output.kind === "picture") return void this.addMarkup("book-run-picture", output.html);
    if (output.kind === "note") {
      return this.element.append(make("p", "book-code-note", say(output.note, output)));
    }
    const last = this.element.lastElementChild;
    const className = `book-run-${output.kind}`;
    if (last?.className === className) return last.append(output.text);
    // It can scroll, so the keyboard has to reach it.
    this.element.append(Object.assign(make("pre", className, output.text), { tabIndex: 0 }));
  }

  /**
   * @param {string} className
   * @param {string} html
   */
  addMarkup(className, html) {
    const holder = make("div", className);
    holder.innerHTML = DOMPurify.sanitize(html);
    return this.element.appendChild(holder);
  }

  /** @param {Board} output */
  addBoard({ html, board }) {
    const root = one(this.addMarkup("", html), "[data-activity]");
    if (!root) return;
    // Wanting nothing, and with no `setLink`, it is kept from storage and from the address.
    root.dataset.activity = JSON.stringify({ ...JSON.parse(root.dataset.activity ?? ""), wants: {} });
    const activity = new Activity(root, {
      ask: async (request) => cleaned(await this.runner.ask(board, request)),
    });
    this.boards.push(board);
    this.runner.followers.set(board, (reply) => activity.show({ ...cleaned(reply), effects: {} }));
  }
}
