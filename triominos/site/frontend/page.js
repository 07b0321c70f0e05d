/** The site's entry: mounts every activity on the page against one shared runtime. */
import { Activity } from "../../widgets/frontend/activity.js";
import { all } from "../../widgets/frontend/dom.js";
import { preparedAnswers } from "./prepared.js";
import { Runtime } from "./runtime.js";

const runtime = new Runtime(new URL("worker.js", import.meta.url));
const roots = all(document.body, "[data-activity]");

for (const root of roots) {
  new Activity(root, {
    ask: (request) => runtime.ask(request),
    watch: (listener) => runtime.watch(listener),
    restart: () => runtime.start(),
    prepared: preparedAnswers(root),
    ownsAddress: true,
  });
}

// The page's own files come first: the runtime is megabytes, and first moves do without it.
window.addEventListener("load", () => roots.length && runtime.start());
