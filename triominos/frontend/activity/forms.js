/** Sends forms, and puts back what was typed in them whenever they are drawn anew. */
/** @import { Action } from "../common/types.js" */
/** @import { Device } from "./device.js" */
/** @import { Form } from "../storage/unsent-text.js" */
import { all, on } from "../common/dom.js";
import { SessionNote } from "../storage/session.js";
import { UnsentText, sameForm } from "../storage/unsent-text.js";

const FORMS = "form[data-do]";
const FIELDS = `${FORMS} :is(input, textarea, select)[name]:not([type=hidden], [data-do])`;

/** @type {(root: Element, selector: string) => HTMLInputElement[]} */
const inputs = (root, selector) => /** @type {HTMLInputElement[]} */ (all(root, selector));

/**
 * @param {HTMLElement} element a form, or something in one
 * @returns {Form}
 */
function formOf(element) {
  const { dataset } = /** @type {HTMLElement} */ (element.closest(FORMS));
  const fleeting = "fleeting" in dataset || undefined;
  return { action: dataset.do ?? "", about: dataset.about ?? "", fleeting };
}

/** @param {HTMLInputElement} field */
const textOf = (field) => (field.type === "checkbox" && !field.checked ? "" : field.value);

/** @type {(field: HTMLInputElement, text: string) => void} */
function putBack(field, text) {
  if (field.matches("[type=checkbox], [type=radio]")) field.checked = field.value === text;
  else if (!field.matches("select") || inputs(field, "option").some((o) => o.value === text)) {
    field.value = text;
  }
}

export class Forms {
  /** @type {WeakMap<Action, Form>} */
  sent = new WeakMap();
  /** @type {WeakSet<Action>} */
  toKeep = new WeakSet();
  /** @type {Form[]} */
  shown = [];

  /**
   * @param {HTMLElement} root
   * @param {(action: Action) => void} send
   * @param {Device} device
   * @param {string} [sessionName]
   */
  constructor(root, send, device, sessionName) {
    this.root = root;
    this.unsent = new UnsentText(new SessionNote("unsent-text", sessionName), () => device.link);
    this.keptNote = new SessionNote("kept", sessionName);
    /** @type {Record<string, unknown>} what each `data-keep` form sent, by its `data-about` */
    this.kept = Object(this.keptNote.read().sent);
    on(root, "input", FIELDS, (field) => this.remember(/** @type {HTMLInputElement} */ (field)));

    // A phone's number pad has no minus key.
    on(root, "click", "[data-local=sign]", (button) => {
      const [box] = inputs(/** @type {Element} */ (button.parentElement), "input");
      box.value = /^\s*[-−]/.test(box.value) ? box.value.trim().slice(1) : `-${box.value.trim()}`;
      box.focus();
      this.remember(box);
    });

    on(root, "submit", FORMS, (form, event) => {
      event.preventDefault();
      for (const box of inputs(form, "[data-fill]")) box.value = device.fill(box.dataset.fill);
      const data = new FormData(/** @type {HTMLFormElement} */ (form), event.submitter);
      const fields = Object.fromEntries(data);
      // A box named "value" is sent bare, so that its likely answers can be prepared.
      const value = "value" in fields ? String(fields.value).trim() : JSON.stringify(fields);
      const action = { name: formOf(form).action, value };
      this.sent.set(action, formOf(form));
      if ("keep" in form.dataset) this.toKeep.add(action);
      send(action);
    });
  }

  /** @param {HTMLInputElement} field */
  remember(field) {
    this.unsent.set(formOf(field), field.name, textOf(field));
  }

  /** @param {Action} action */
  accepted(action) {
    const form = this.sent.get(action);
    if (!form) return;
    this.unsent.forget(form);
    if (this.toKeep.has(action)) {
      this.kept[form.about] = action.value;
      this.keptNote.write({ sent: this.kept });
    }
  }

  afterView() {
    const before = this.shown;
    this.shown = all(this.root, FORMS).map(formOf);
    this.unsent.forgetFleeting(this.shown);
    for (const box of inputs(this.root, "[data-kept]")) {
      box.value = String(this.kept[box.dataset.kept ?? ""] ?? "");
    }
    for (const field of inputs(this.root, FIELDS)) {
      const form = formOf(field);
      const text = this.unsent.get(form, field.name);
      if (text === undefined) continue;
      // What comes back with a form should not be sent unseen from inside a fold.
      const returned = !before.some((other) => sameForm(form, other));
      if (returned && text !== textOf(field)) field.closest("details")?.setAttribute("open", "");
      putBack(field, text);
    }
  }
}
