import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Autosave } from "../../triominos/frontend/storage/autosave.js";
import { everythingHeld, restore } from "../../triominos/frontend/storage/backup.js";
import { newDevice, provide } from "./device.mjs";

const KEY = "triominos:score-pad";
const tap = { name: "value", value: "8" };

beforeEach(() => {
  newDevice();
  provide("StorageEvent", Event);
  // The browser's storage lists its items as properties.
  const listing = {
    ownKeys: (storage) => [...storage.items.keys()],
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
    set: (storage, key, value) => Reflect.set(storage, key, value),
    get: (storage, key) => storage[key] ?? storage.items.get(key),
  };
  provide("localStorage", new Proxy(localStorage, listing));
});

test("a backup has what is on the screen, also when storage is full", async () => {
  const pad = new Autosave("score-pad", () => {});
  await pad.commit(tap, { save: "11 turns\nearlier games" });
  localStorage.room = 0;
  await pad.commit(tap, { save: "27 turns", keeps_rest: true });
  assert.deepEqual(everythingHeld(), { "score-pad": "27 turns\nearlier games" });

  localStorage.items.set(KEY, "another tab's");
  await pad.commit(tap, { save: "28 turns" });
  assert.equal(everythingHeld()["score-pad"], "28 turns");
  assert.ok(Object.values(everythingHeld()).includes("another tab's"));

  pad.discardUnsaved();
  assert.deepEqual(everythingHeld(), { "score-pad": "another tab's" });
});

test("a restore names what did not fit, and what another tab has changed", () => {
  localStorage.setItem(KEY, "newer");
  localStorage.room = 10;
  const changes = [
    ["score-pad", "older", "both"],
    ["progress", null, "stars"],
    ["play", null, "a long game"],
  ];
  assert.deepEqual(restore(changes), ["score-pad", "play"]);
  assert.deepEqual(everythingHeld(), { "score-pad": "newer", progress: "stars" });
});
