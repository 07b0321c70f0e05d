/** The site's entry: mounts every activity on the page against one shared runtime. */
import { Activity } from "../activity/activity.js";
import { all } from "../common/dom.js";
import { pageName, setLink, updateTwins } from "../common/address.js";
import { attachJotter } from "../jotter/jotter.js";
import "./book.js";
import { keepStorage } from "./persistence.js";
import { keepOffline } from "./offline.js";
import { preparedAnswers } from "../runtime/prepared.js";
import { offerPresenting } from "../present/presenting.js";
import { drawQrCodes } from "../present/qr-codes.js";
import { noteOurRules } from "../notes/rule-notes.js";
import { Runtime } from "../runtime/runtime.js";
import { startWhenWanted } from "../runtime/starting.js";

const runtime = new Runtime(new URL("worker.js", import.meta.url));

function mount() {
  const activities = all(document.body, "[data-activity]").map((root, index) => {
    return new Activity(root, {
      ask: (request) => runtime.ask(request),
      watch: (listener) => runtime.watch(listener),
      restart: () => runtime.start(),
      prepared: preparedAnswers(root),
      afterView: drawQrCodes,
      setLink,
      sessionName: `${pageName}:${index}`,
    });
  });
  activities.forEach(attachJotter);
  offerPresenting(activities);
  drawQrCodes();
  addEventListener("toggle", drawQrCodes, true);
  updateTwins();
  addEventListener("hashchange", updateTwins);
}

const inUse = startWhenWanted(runtime);
// This script is async. With a top-level await, an old browser could not even say that it is old.
const parsed = new Promise((done) => {
  if (document.readyState === "loading") document.addEventListener("readystatechange", done);
  else done(undefined);
});
parsed.then(() => {
  mount();
  noteOurRules();
  keepOffline(inUse);
  keepStorage();
});
