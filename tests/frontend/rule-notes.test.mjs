import assert from "node:assert/strict";
import { test } from "node:test";
import { differences } from "../../triominos/frontend/notes/rule-notes.js";

const NOTES = {
  usual: { bridge: "40", draw_limit: "3" },
  sheets: { goliath: { bridge: "40", draw_limit: "3" }, pressman: { bridge: "40", draw_limit: "none" } },
  settings: {
    draw_limit: { says: { number: "At most {value}.", none: "No limit." } },
    bridge: { says: { number: "A bridge earns {value}." } },
  },
};

for (const [ours, said] of [
  ["goliath", []],
  ["pressman bridge:30", ["No limit.", "A bridge earns 30."]],
  ["pressman draw_limit:3", []],
  ["goliath bridge:<b>,from_a_newer_edition:1", []],
]) {
  test(`what differs under "${ours}"`, () => {
    assert.deepEqual(differences(ours, NOTES).map(({ text }) => text), said);
  });
}
