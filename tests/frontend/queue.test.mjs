import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Autosave } from "../../triominos/frontend/storage/autosave.js";
import { ActionQueue, ActivityError } from "../../triominos/frontend/activity/queue.js";
import { TabLock } from "../../triominos/frontend/storage/tab-lock.js";
import { FakeLocks, denyStorage, newDevice, noticeBoard, provide } from "./device.mjs";

const KEY = "triominos:score-pad";

/** A tab whose activity writes down letters. `effectsOf` adds to a reply, or throws. */
function openTab(effectsOf = () => ({})) {
  const { notify, showing } = noticeBoard();
  const tab = { state: "", shown: [], faults: [], showing, autosave: new Autosave("score-pad", notify) };
  const answer = async (action) => {
    const { name, value } = action;
    const state = { resume: value, write: tab.state + value }[name] ?? tab.state;
    const effects = name === "write" ? { save: state } : {};
    return { state, effects: { ...effects, ...(await effectsOf(action)) } };
  };
  const show = (reply, action) => {
    tab.state = reply.state;
    tab.shown.push(`${action.name} ${action.value}`);
  };
  const fail = (error) => tab.faults.push(error);
  tab.queue = new ActionQueue({ answer, show, fail, busy: () => {} }, tab.autosave);
  tab.write = (value) => tab.queue.add({ name: "write", value });
  return tab;
}

beforeEach(newDevice);

test("taps made while one waits are answered in order", async () => {
  await Promise.all([..."abc"].map(openTab().write));
  assert.equal(localStorage.getItem(KEY), "abc");
});

test("a tap outlasts a failed runtime", async () => {
  let up = false;
  const tab = openTab(() => up || Promise.reject(new Error("No runtime")));
  await tab.write("a");
  assert.equal(tab.faults.length, 1);
  up = true;
  await tab.queue.work();
  assert.equal(tab.state, "a");
});

test("an action that the activity trips over is not tried again", async () => {
  const tab = openTab(({ value }) => value === "!" && Promise.reject(new ActivityError()));
  localStorage.setItem(KEY, "a");
  localStorage.setItem(`${KEY}:history`, "!");
  for (const letter of "b!c") await tab.write(letter);
  assert.equal(tab.faults.length, 2);
  assert.equal(tab.state, "abc");
});

test("the document and then its history come before any tap", async () => {
  await openTab(() => ({ history: "steps" })).write("a");
  const later = openTab();
  await later.write("b");
  assert.deepEqual(later.shown, ["resume a", "history steps", "write b"]);
});

test("a move is made again if another tab saved while it was under way", async () => {
  const [one, other] = [openTab(), openTab()];
  await Promise.all([one.write("a"), other.write("b")]);
  assert.deepEqual(other.shown, ["resume a", "write b"]);
  assert.equal(localStorage.getItem(KEY), "ab");
});

test("the lock waits for a write that this tab cannot see yet", async (context) => {
  provide("navigator", { locks: new FakeLocks() });
  context.mock.method(globalThis, "setTimeout", () => {});
  const seenBy = (extras) => ({
    key: KEY,
    readExtra: (name) => extras[name],
    writeExtra: (name, text) => (extras[name] = text),
  });
  const [here, there, order] = [{}, {}, []];
  await new TabLock(seenBy(there)).run(() => true);
  const change = new TabLock(seenBy(here)).run(() => order.push("changed"));
  for (let tries = 0; tries < 5; tries++) await navigator.locks.query();
  order.push("arrived");
  Object.assign(here, there);
  await change;
  assert.deepEqual(order, ["arrived", "changed"]);
});

test("unsaved turns stay when another tab saves, until the reader drops them", async () => {
  const [one, other] = [openTab(), openTab()];
  localStorage.room = 1;
  await one.write("a");
  await one.write("b");
  assert.deepEqual(one.showing(), ["storage_full"]);
  localStorage.room = Infinity;
  await other.write("x");
  await one.write("c");
  assert.deepEqual([one.state, localStorage.getItem(KEY)], ["abc", "ax"]);
  assert.deepEqual(one.showing(), ["storage_conflict"]);
  one.autosave.discardUnsaved();
  await one.queue.work();
  assert.deepEqual([one.state, one.showing()], ["ax", []]);
});

test("unsaved turns are saved with the next one, once there is room", async () => {
  const tab = openTab();
  localStorage.room = 0;
  await tab.write("a");
  localStorage.room = Infinity;
  await tab.write("b");
  assert.deepEqual([localStorage.getItem(KEY), tab.showing()], ["ab", []]);
});

test("the history gives way to the document, in silence", async () => {
  const tab = openTab(() => ({ history: "steps" }));
  localStorage.room = 6;
  await tab.write("a");
  assert.equal(localStorage.getItem(`${KEY}:history`), "steps");
  await tab.write("b");
  assert.deepEqual([[...localStorage.items], tab.showing()], [[[KEY, "ab"]], []]);
});

test("a totals is kept only as long as replies have one", async () => {
  const tab = openTab(({ value }) => value === "a" && { totals: [["Ann", "9"]] });
  await tab.write("a");
  assert.equal(localStorage.getItem(`${KEY}:totals`), '[["Ann","9"]]');
  await tab.write("b");
  assert.equal(localStorage.getItem(`${KEY}:totals`), null);
});

for (const [unreadable, room, notice, stored, setAside] of [
  ["damaged", Infinity, "storage_damaged", "good", ["good bad"]],
  ["partly_damaged", Infinity, "storage_partly_damaged", "good", ["good bad"]],
  ["partly_damaged", 10, "storage_stuck", "good bad", []],
  ["newer", Infinity, "storage_newer", "good bad", []],
]) {
  test(`a ${unreadable} document with room for ${room} is never lost`, async () => {
    localStorage.setItem(KEY, "good bad");
    localStorage.room = room;
    const tab = openTab(() => ({ unreadable, save: "good" }));
    await tab.queue.work();
    assert.ok(tab.showing().includes(notice));
    assert.deepEqual([localStorage.getItem(KEY), localStorage.setAside], [stored, setAside]);
  });
}

test("with storage denied the activity carries on, and says so", async () => {
  denyStorage();
  const tab = openTab();
  for (const letter of "ab") await tab.write(letter);
  assert.deepEqual([tab.state, tab.showing()], ["ab", ["storage_denied"]]);
});

test("the lines after the first stay on the device until an action needs them", async () => {
  localStorage.setItem(KEY, "open\nearlier");
  let hasRest = false;
  const tab = openTab(({ name }) => {
    hasRest ||= name === "rest";
    if (name === "list") return { needs_rest: !hasRest };
    return name === "write" ? { save: "changed", keeps_rest: true } : {};
  });
  await tab.write("a");
  assert.equal(localStorage.getItem(KEY), "changed\nearlier");
  await tab.queue.add({ name: "list", value: "" });
  assert.deepEqual(tab.shown.slice(-2), ["rest \nearlier", "list "]);
});
