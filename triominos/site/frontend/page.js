/** The site's entry: mounts every activity on the page against one shared runtime. */
import { Activity } from "../../widgets/frontend/activity.js";
import { all } from "../../widgets/frontend/dom.js";
import { pageName, setLink, updateTwins } from "./address.js";
import "./book.js";
import { workersCanOutlivePages } from "./connection.js";
import { keepOffline } from "./offline.js";
import { preparedAnswers } from "./prepared.js";
import { offerPresenting } from "./presenting.js";
import { drawQrCodes } from "./qr-codes.js";
import { Runtime } from "./runtime.js";

const LONGEST_WAIT = 20_000;
const STARTED = "triominos:started";

const runtime = new Runtime(new URL("worker.js", import.meta.url));
const wanted = Boolean(document.querySelector("script[data-wants-runtime]"));

const loaded = new Promise((done) => {
  if (document.readyState === "complete") done(undefined);
  else window.addEventListener("load", done);
});

function mount() {
  const activities = all(document.body, "[data-activity]").map((root, index) => {
    return new Activity(root, {
      ask: (request) => runtime.ask(request),
      watch: (listener) => "needsRuntime" in root.dataset && runtime.watch(listener),
      restart: () => runtime.start(),
      prepared: preparedAnswers(root),
      afterView: drawQrCodes,
      setLink,
      sessionName: `${pageName}:${index}`,
    });
  });
  offerPresenting(activities);
  drawQrCodes();
  addEventListener("toggle", drawQrCodes, true);
  updateTwins();
  addEventListener("hashchange", updateTwins);
}

function startedBefore() {
  try {
    return Boolean(localStorage.getItem(STARTED));
  } catch {
    return false;
  }
}

/** On a first visit the runtime is megabytes, so the page's own files go first. */
async function startRuntime() {
  if (!wanted) return loaded;
  if (!startedBefore()) await loaded;
  runtime.start();
  await new Promise((done) => {
    runtime.watch((health) => health !== "loading" && done(health));
    setTimeout(done, LONGEST_WAIT);
  });
  try {
    // With "own", layout.html sets a later page's worker going before anything else.
    const kind = workersCanOutlivePages() ? "shared" : "own";
    if (runtime.health === "ready") localStorage.setItem(STARTED, kind);
  } catch {
    // Later pages then start a little later.
  }
}

const started = startRuntime();
// This script is async. With a top-level await, an old browser could not even say that it is old.
const parsed = new Promise((done) => {
  if (document.readyState === "loading") document.addEventListener("readystatechange", done);
  else done(undefined);
});
parsed.then(() => {
  mount();
  keepOffline(started);
});
