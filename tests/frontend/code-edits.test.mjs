import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Edits } from "../../triominos/frontend/code/edits.js";
import { denyStorage, newDevice, noticeBoard, sample } from "./device.mjs";

const KEY = "triominos:code:en:tiles";
const RELEASED = sample("code-edits-1.json");
const [EDIT] = JSON.parse(RELEASED).edits;
const IMPORTS = "from triominos import Tile";

const edition = (originals, notify = assert.fail) => new Edits("code:en:tiles", originals, notify);
const applied = (edits) => [...edits.read().placed].map(([cell, { code }]) => [cell, code]);

beforeEach(() => {
  newDevice();
  localStorage.setItem(KEY, RELEASED);
});

test("a released edit is read, and written back the same", () => {
  const edits = edition([IMPORTS, EDIT.original]);
  assert.deepEqual(applied(edits), [[1, EDIT.code]]);
  edits.keep(1, EDIT.code);
  assert.deepEqual(JSON.parse(localStorage.getItem(KEY)), JSON.parse(RELEASED));
});

test("an edit follows its cell to another place on the page", () => {
  assert.deepEqual(applied(edition([IMPORTS, "new", EDIT.original])), [[2, EDIT.code]]);
});

test("of two cells with the same code, only the edited one changes", () => {
  assert.deepEqual(applied(edition([EDIT.original, EDIT.original])), [[1, EDIT.code]]);
});

test("an edit of a rewritten cell is not applied, and is kept until it is discarded", () => {
  const edits = edition([IMPORTS, "rewritten"]);
  assert.deepEqual(applied(edits), []);
  edits.keep(1, "another edit");
  assert.deepEqual(edits.read().strays, [EDIT]);
  edits.discard(EDIT);
  assert.deepEqual([applied(edits), edits.read().strays], [[[1, "another edit"]], []]);
});

test("two tabs keep each other's edits, and the original code is no edit", () => {
  const [one, other] = [1, 2].map(() => edition([IMPORTS, EDIT.original]));
  one.keep(0, "import this");
  other.keep(1, EDIT.original);
  assert.deepEqual(applied(other), [[0, "import this"]]);
  other.keep(0, IMPORTS);
  assert.equal(localStorage.getItem(KEY), null);
});

test("damaged edits are set aside, and those of a newer edition are left alone", () => {
  const { notify, showing } = noticeBoard();
  const damaged = RELEASED.replace('"cell": 1', '"cell": null');
  localStorage.setItem(KEY, damaged);
  edition([IMPORTS], notify).keep(0, "mine");
  assert.deepEqual([localStorage.setAside, showing()], [[damaged], ["storage_damaged"]]);

  const newer = RELEASED.replace('"version": 1', '"version": 2');
  localStorage.setItem(KEY, newer);
  edition([IMPORTS], notify).keep(0, IMPORTS);
  assert.deepEqual([localStorage.getItem(KEY), showing()], [newer, ["storage_newer"]]);
});

test("a device that stores nothing says so", () => {
  const { notify, showing } = noticeBoard();
  denyStorage();
  edition([IMPORTS], notify).keep(0, "mine");
  assert.deepEqual(showing(), ["storage_denied"]);
});
