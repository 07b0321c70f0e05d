/** One cell's code, with its buttons. */
/** @import { EditorView } from "@codemirror/view" */
/** @import { Runner } from "./runner.js" */
import { make, one } from "../common/dom.js";
import { CellOutput } from "./output.js";
import { say } from "./words.js";

/**
 * @typedef {object} Notebook the page's other cells
 * @property {Runner} runner
 * @property {(index: number) => string[]} codeUpTo
 * @property {(index: number, code: string) => void} changed
 */

/**
 * @param {string} key
 * @param {() => void} listener
 */
export function button(key, listener) {
  const made = make("button", `book-code-${key}`, say(key));
  made.addEventListener("click", listener);
  return made;
}

export class Cell {
  /** @type {Promise<EditorView | undefined> | undefined} */
  editor;
  /** @type {Promise<void> | undefined} */
  running;

  /**
   * @param {HTMLElement} box
   * @param {number} index
   * @param {Notebook} notebook
   */
  constructor(box, index, notebook) {
    this.box = box;
    this.index = index;
    this.notebook = notebook;
    this.listing = /** @type {HTMLElement} */ (one(box, "pre"));
    this.code = this.original = this.listing.textContent ?? "";
    this.runsHere = !("jupyter" in box.dataset);
    this.output = new CellOutput(box, notebook.runner);
    this.status = make("span", "book-code-status");
    this.status.setAttribute("role", "status");
    this.buttons = {
      run: button("run", () => this.run()),
      stop: button("stop", () => notebook.runner.end("stopped")),
      edit: button("edit", () => this.edit()),
      reset: button("reset", () => this.reset()),
    };
    if (!this.runsHere) return;
    const number = make("span", "book-code-number", say("cell", { cell: index + 1 }));
    box.append(make("div", "book-code-tools", ...Object.values(this.buttons), this.status, number));
    this.listing.addEventListener("click", () => getSelection()?.isCollapsed && this.edit());
    this.showButtons();
  }

  showButtons() {
    const { run, stop, reset } = this.buttons;
    const focused = document.activeElement;
    run.setAttribute("aria-disabled", String(Boolean(this.running)));
    stop.hidden = !this.running;
    reset.hidden = this.code === this.original && !this.output.replaced;
    if ([stop, reset].some((each) => each === focused && each.hidden)) run.focus();
  }

  /** @param {string} [key] */
  report(key) {
    this.status.textContent = key ? say(key) : "";
    this.showButtons();
  }

  /** @param {string} code as the reader left it on an earlier visit */
  resume(code) {
    this.code = this.listing.textContent = code;
    this.report("changed");
    this.editor ??= this.loadEditor();
  }

  async loadEditor() {
    try {
      /** @type {typeof import("./editor.js")} */
      const { makeEditor } = await import(new URL("code-editor.js", import.meta.url).href);
      const editor = makeEditor(this.code, {
        label: say("editor", { cell: this.index + 1 }),
        changed: (code) => this.change(code),
        run: () => this.run(),
      });
      this.listing.replaceWith(editor.dom);
      return editor;
    } catch (error) {
      console.info(error);
      this.report("no_editor");
      return (this.editor = undefined);
    }
  }

  async edit() {
    (await (this.editor ??= this.loadEditor()))?.focus();
  }

  /** @param {string} code */
  change(code) {
    this.code = code;
    this.notebook.changed(this.index, code);
    if (!this.running) this.report();
  }

  run() {
    this.running ??= this.execute();
    this.showButtons();
  }

  async execute() {
    const { runner, codeUpTo } = this.notebook;
    // The old output stays until there is something to take its place.
    let cleared = false;
    this.report("starting");
    const cause = await runner.run(codeUpTo(this.index), {
      began: () => this.report("running"),
      show: (output) => {
        if (!cleared) this.output.clear();
        cleared = true;
        this.output.add(output);
      },
    });
    if (!cleared && !cause) this.output.clear();
    this.running = undefined;
    this.report(cause ?? (one(this.output.element, ".book-run-error") ? "went_wrong" : "done"));
  }

  async reset() {
    if (this.running) this.notebook.runner.end("stopped");
    const [editor] = await Promise.all([this.editor, this.running]);
    // As an edit, so that the editor's own undo can reverse it.
    editor?.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: this.original } });
    if (!editor && this.code !== this.original) this.listing.textContent = this.original;
    this.output.restore();
    this.change(this.original);
  }
}
