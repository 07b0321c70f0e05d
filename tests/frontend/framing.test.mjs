import assert from "node:assert/strict";
import { test } from "node:test";
import { Framing, between } from "../../triominos/frontend/board/framing.js";

const framing = new Framing([-1000, -500, 2000, 1000], 400, 300);
const middle = { x: 0, y: 0, scale: 0.5 };

test("the whole table is as far out as the camera goes", () => {
  const shot = framing.limit({ x: 900, y: 400, scale: 0 });
  assert.deepEqual(framing.viewBox(shot), [-1000, -750, 2000, 1500]);
});

test("a small table fills the window", () => {
  const small = new Framing([0, 0, 200, 150], 400, 300);
  assert.deepEqual(small.viewBox(small.limit(middle)), [0, 0, 200, 150]);
});

test("the camera stops at the table's edges", () => {
  const shot = framing.limit({ x: 5000, y: -5000, scale: 0.5 });
  assert.deepEqual(framing.viewBox(shot), [200, -500, 800, 600]);
});

test("it moves only for a tile that is not wholly in sight", () => {
  assert.deepEqual(framing.including(middle, { x: 300, y: 0 }), middle);
  assert.deepEqual(framing.including(middle, { x: 380, y: 0 }), { ...middle, x: 380 });
});

test("tiles on a large table are 44 px high, unless the reader chose otherwise", () => {
  assert.ok(framing.following(framing.whole).scale * 50 * Math.sqrt(3) >= 44);
  assert.deepEqual(framing.following(middle, { x: 900, y: 0 }, 0), framing.whole);
});

test("a drag past the edge is left over for the page", () => {
  assert.deepEqual(framing.dragged(middle, 10, -60), {
    shot: { x: -20, y: 120, scale: 0.5 },
    beyond: 0,
  });
  assert.equal(framing.dragged(middle, 0, -130).beyond, -30);
});

test("a glide runs from one shot to the other", () => {
  const to = { x: 100, y: 40, scale: 1 };
  assert.deepEqual([between(middle, to, 0), between(middle, to, 1)], [middle, to]);
});
