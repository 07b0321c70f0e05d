import assert from "node:assert/strict";
import { test } from "node:test";
import { Jottings } from "../../triominos/frontend/jotter/jottings.js";
import { namesIn } from "../../triominos/frontend/jotter/names.js";
import { newDevice } from "./device.mjs";

function jotted(keys) {
  newDevice();
  const jottings = new Jottings(assert.fail);
  for (const key of keys.split(" ")) {
    if (key === "undo") jottings.undo();
    else jottings.add([...key.split("="), ""]);
  }
  // As a reload finds them.
  return new Jottings(assert.fail).turns.map((turn) => turn.map(([, value]) => value).join());
}

test("a value, a pass or a third number ends a turn", () => {
  const keys = "number=4 number=4 number=1 pass=0 draws=1 value=7 number=2";
  assert.deepEqual(jotted(keys), ["4,4,1", "0", "1,7", "2"]);
});

test("a key takes the place of its like, and a second tap takes it back", () => {
  assert.deepEqual(jotted("draws=1 draws=2 figure=bridge figure=bridge"), ["2"]);
});

test("a bonus goes to the tile just laid, but not to the opening or a pass", () => {
  assert.deepEqual(jotted("value=9 bonus=bridge value=8 bonus=bridge"), ["9", "bridge,8", ""]);
  assert.deepEqual(jotted("value=9 value=8 bonus=bridge bonus=bridge"), ["9", "8", ""]);
  assert.deepEqual(jotted("value=9 pass=0 bonus=bridge"), ["9", "0", ""]);
});

test("the starter is chosen from the names as they were typed", () => {
  const names = (typed) => namesIn(typed, ["and", "&"], "Player");
  assert.deepEqual(names("Ann,  Ben and Cas"), ["Ann", "Ben", "Cas"]);
  assert.deepEqual(names("Mum and Dad\nBen"), ["Mum and Dad", "Ben"]);
  assert.deepEqual(names("2"), ["Player 1", "Player 2"]);
});

test("Undo goes back a tap at a time, and leaves nothing stored", () => {
  assert.deepEqual(jotted("draws=1 value=7 undo"), ["1"]);
  assert.deepEqual(jotted("undo undo"), [""]);
  assert.equal(localStorage.items.size, 0);
});
