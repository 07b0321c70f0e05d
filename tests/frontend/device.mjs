/** Stand-ins for what a browser provides. */
import { readFileSync } from "node:fs";

export class FakeStorage {
  items = new Map();
  /** In characters. */
  room = Infinity;

  getItem(key) {
    return this.items.get(key) ?? null;
  }

  setItem(key, text) {
    const others = [...this.items].filter(([other]) => other !== key).map(([, held]) => held);
    if (others.join("").length + text.length > this.room) {
      throw new DOMException("Full", "QuotaExceededError");
    }
    this.items.set(key, text);
  }

  removeItem(key) {
    this.items.delete(key);
  }

  get setAside() {
    return [...this.items].filter(([key]) => key.includes(":damaged:")).map(([, text]) => text);
  }
}

export class FakeLocks {
  held = [];
  lastInLine = new Map();

  request(name, { mode }, granted) {
    const turn = Promise.resolve(mode === "exclusive" && this.lastInLine.get(name));
    const done = turn.then(async () => {
      const lock = { name };
      this.held.push(lock);
      await granted();
      this.held.splice(this.held.indexOf(lock), 1);
    });
    this.lastInLine.set(name, done);
    return done;
  }

  async query() {
    await new Promise(setImmediate);
    return { held: [...this.held] };
  }
}

export function provide(name, value) {
  Object.defineProperty(globalThis, name, { value, configurable: true });
}

export function newDevice() {
  provide("localStorage", new FakeStorage());
  provide("sessionStorage", new FakeStorage());
  provide("navigator", {});
  const page = new EventTarget();
  provide("addEventListener", page.addEventListener.bind(page));
  provide("dispatchEvent", page.dispatchEvent.bind(page));
  // Node 18 has none.
  provide("CustomEvent", function (type, fields) {
    return Object.assign(new Event(type), fields);
  });
}

export function denyStorage() {
  const get = () => {
    throw new DOMException("Denied", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(globalThis, name, { get, configurable: true });
  }
}

/** A `notify`, and the notices that it leaves showing. */
export function noticeBoard() {
  const notices = new Map();
  const notify = (subject, key) => notices.set(subject, key);
  return { notify, showing: () => [...notices.values()].filter(Boolean) };
}

export const sample = (name) =>
  readFileSync(new URL(`../documents/samples/${name}`, import.meta.url), "utf8");
