import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { isDoubleTap } from "../../triominos/frontend/activity/double-tap.js";
import { readText } from "../../triominos/frontend/common/files.js";
import { SessionNote } from "../../triominos/frontend/storage/session.js";
import { UnsentText } from "../../triominos/frontend/storage/unsent-text.js";
import { denyStorage, newDevice, sample } from "./device.mjs";

const tap = { x: 100, y: 100, time: 0, control: "draw", repeats: false };
const key = { ...tap, repeats: true };
const [waiting, replaced] = [{ waiting: true }, { replaced: true }];
const slowly = { ...tap, answered: 3000 };

for (const [what, first, second, changed, double] of [
  ["a quick tap on whatever came next", tap, { x: 110, time: 200, control: "pass" }, {}, true],
  ["a later tap on the same button", tap, { time: 600 }, {}, false],
  ["a later tap on what has taken its place", tap, { time: 600, control: "pass" }, replaced, true],
  ["a tap on that after time to notice", tap, { time: 1100, control: "pass" }, replaced, false],
  ["a tap just as a slow reply brings it", slowly, { time: 3200, control: "pass" }, replaced, true],
  ["a later tap on the neighbour", tap, { x: 120, time: 600, control: "pass" }, {}, false],
  ["a quick tap elsewhere", tap, { x: 150, time: 200, control: "pass" }, replaced, false],
  ["a later tap while nothing has happened", tap, { time: 2000 }, waiting, true],
  ["a key that repeats", key, { time: 100 }, waiting, false],
  ["a button where such a key was", key, { time: 100, repeats: false }, {}, true],
  ["such a key where a button was", tap, { time: 100, repeats: true }, {}, true],
]) {
  test(`${what} is ${double ? "ignored" : "taken"}`, () => {
    const since = { waiting: false, replaced: false, ...changed };
    assert.equal(isDoubleTap(first, { ...first, ...second }, since), double);
  });
}

const KEY = "triominos:unsent-text:score-pad:0";
const racks = { action: "racks", about: "1 1" };
const correction = { action: "correct", about: "0 3", fleeting: true };
const openPage = (link = "") =>
  new UnsentText(new SessionNote("unsent-text", "score-pad:0"), () => link);

beforeEach(newDevice);

test("text belongs to one field of one form, and outlasts a reload", () => {
  const before = openPage();
  before.set(racks, "rack0", "1");
  before.set(racks, "rack0", "12");
  const after = openPage();
  assert.equal(after.get(racks, "rack0"), "12");
  assert.equal(after.get(racks, "rack1"), undefined);
  assert.equal(after.get({ ...racks, about: "1 2" }, "rack0"), undefined);
  after.forget(racks);
  assert.equal(openPage().get(racks, "rack0"), undefined);
});

test("only a fleeting form forgets when it is not shown", () => {
  const unsent = openPage();
  unsent.set(racks, "rack0", "12");
  unsent.set(correction, "tile", "9");
  unsent.forgetFleeting([correction]);
  assert.equal(unsent.get(correction, "tile"), "9");
  assert.equal(openPage().get(correction, "tile"), undefined);
  unsent.forgetFleeting([]);
  assert.deepEqual([unsent.get(racks, "rack0"), unsent.get(correction, "tile")], ["12", undefined]);
});

test("older typing does not hide what a new link brings", () => {
  openPage("players=Ann").set(racks, "rack0", "12");
  assert.equal(openPage("players=Ann").get(racks, "rack0"), "12");
  assert.equal(openPage("players=Ben").get(racks, "rack0"), undefined);
});

test("released notes open, and damaged ones are passed over", () => {
  sessionStorage.setItem("triominos:timer:score-pad:0", sample("timer-1.json"));
  assert.equal(new SessionNote("timer", "score-pad:0").read().turn, "1 1 4 30");
  sessionStorage.setItem(KEY, sample("unsent-text-1.json"));
  assert.equal(openPage().get(racks, "rack0"), "3-4-5 12");
  sessionStorage.setItem(KEY, sample("unsent-text-1.json").replace("[", "[null, 1,"));
  assert.equal(openPage().entries.length, 1);
});

test("with storage denied, text lasts as long as the page", () => {
  denyStorage();
  const unsent = openPage();
  unsent.set(racks, "rack0", "12");
  assert.equal(unsent.get(racks, "rack0"), "12");
});

test("a file has to be UTF-8", async () => {
  assert.equal(await readText(new Blob(["\ufeffZoë"]), 99), "Zoë");
  await assert.rejects(readText(new Blob([Buffer.from("Zoë", "latin1")]), 99), TypeError);
});

test("a file that is too big stays too big, wherever it is cut", async () => {
  for (const limit of [20, 21, 22, 23]) {
    const text = await readText(new Blob([`\ufeff${"🎲".repeat(50)}`]), limit);
    assert.ok(Buffer.byteLength(text) > limit);
  }
});
