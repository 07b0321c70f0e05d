/** The site's entry: mounts every activity on the page against one shared runtime. */
import { Activity } from "../../widgets/frontend/activity.js";
import { all, on } from "../../widgets/frontend/dom.js";
import { keepOffline } from "./offline.js";
import { preparedAnswers } from "./prepared.js";
import { Runtime } from "./runtime.js";

const LONGEST_WAIT = 20_000;

const runtime = new Runtime(new URL("worker.js", import.meta.url));
const roots = all(document.body, "[data-activity]");
/** @param {HTMLElement} root */
const needsRuntime = (root) => "needsRuntime" in root.dataset;

for (const root of roots) {
  new Activity(root, {
    ask: (request) => runtime.ask(request),
    watch: (listener) => needsRuntime(root) && runtime.watch(listener),
    restart: () => runtime.start(),
    prepared: preparedAnswers(root),
    ownsAddress: true,
  });
}

// The position or heading in the address goes along to the other language.
on(document.body, "click", "a.book-twin", (link) => {
  /** @type {HTMLAnchorElement} */ (link).hash = location.hash;
});

// First the page's own files, then the runtime, which is megabytes, then the rest of the book.
const loaded = new Promise((done) => window.addEventListener("load", done));
const quiet = loaded.then(() => {
  if (!roots.some(needsRuntime)) return undefined;
  runtime.start();
  return new Promise((done) => {
    runtime.watch((health) => health !== "loading" && done(health));
    setTimeout(done, LONGEST_WAIT);
  });
});
keepOffline(quiet);
