import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Progress, StoredProgress } from "../../triominos/frontend/storage/progress.js";
import { denyStorage, newDevice, noticeBoard, sample } from "./device.mjs";

const KEY = "triominos:progress";
const RELEASED = sample("progress-1.json");

beforeEach(newDevice);

test("released progress is read, and written back the same", () => {
  localStorage.setItem(KEY, RELEASED);
  const stored = new StoredProgress(assert.fail);
  assert.equal(stored.load().starsFor("fit-half-a-side"), 2);
  stored.save(stored.load());
  assert.deepEqual(JSON.parse(localStorage.getItem(KEY)), JSON.parse(RELEASED));
});

test("the best stars count", () => {
  const progress = new Progress().after({ id: "a", stars: 3 }).after({ id: "a", stars: 1 });
  assert.deepEqual([progress.starsFor("a"), progress.starsFor("constructor")], [3, 0]);
});

test("a mistake is made good once", () => {
  const missed = new Progress().after({ missed: "bridge" });
  const mastered = missed.after({ mastered: "bridge" }).after({ mastered: "bridge" });
  assert.deepEqual([missed.missed.get("bridge"), mastered.missed.get("bridge")], [1, 0]);
});

for (const [fault, text] of Object.entries({
  "cut short": RELEASED.slice(0, 50),
  "not an object": "null",
  "too many stars": RELEASED.replace(": 3", ": 4"),
  "of another format": RELEASED.replace("-progress", "-game"),
})) {
  test(`progress that is ${fault} is set aside`, () => {
    const { notify, showing } = noticeBoard();
    localStorage.setItem(KEY, text);
    assert.deepEqual(new StoredProgress(notify).load(), new Progress());
    assert.deepEqual([localStorage.setAside, showing()], [[text], ["storage_damaged"]]);
  });
}

test("a newer edition's progress is never written over", () => {
  const newer = RELEASED.replace('"version": 1', '"version": 2');
  localStorage.setItem(KEY, newer);
  const stored = new StoredProgress(() => {});
  stored.save(stored.load().after({ id: "a", stars: 1 }));
  assert.equal(localStorage.getItem(KEY), newer);
});

test("stars that cannot be saved last as long as the page", () => {
  denyStorage();
  const stored = new StoredProgress(() => {});
  stored.save(stored.load().after({ id: "a", stars: 2 }));
  assert.equal(stored.load().starsFor("a"), 2);
});
