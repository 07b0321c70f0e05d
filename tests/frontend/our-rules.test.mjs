import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { OurRules } from "../../triominos/frontend/storage/our-rules.js";
import { newDevice, noticeBoard, sample } from "./device.mjs";

const KEY = "triominos:rule-set";

function openActivity() {
  const { notify, showing } = noticeBoard();
  const [rules, told] = [new OurRules(notify), []];
  rules.follow((chosen) => told.push(chosen));
  return { rules, told, showing };
}

beforeEach(newDevice);

for (const [name, chosen] of [
  ["rule-set-1.json", "pressman"],
  ["rule-set-2.json", "goliath bridge:30,hexagon:40"],
]) {
  test(`${name} is read, and written back the same`, () => {
    localStorage.setItem(KEY, sample(name));
    const { rules, told } = openActivity();
    assert.deepEqual(told, [chosen]);
    rules.choose(chosen);
    assert.deepEqual(JSON.parse(localStorage.getItem(KEY)), JSON.parse(sample(name)));
  });
}

test("a choice reaches the page's other activities, and another tab's reaches all", () => {
  const [one, other] = [openActivity(), openActivity()];
  one.rules.choose("children");
  localStorage.setItem(KEY, sample("rule-set-1.json"));
  for (const key of [KEY, KEY]) dispatchEvent(Object.assign(new Event("storage"), { key }));
  assert.deepEqual([one.told, other.told], [["pressman"], ["children", "pressman"]]);
});

test("house rules that Python has not read yet are kept for the next page", () => {
  const form = { name: "house", value: '{"bridge":"30"}' };
  for (const answer of [(rules) => rules.choose("goliath bridge:30"), (rules) => rules.drop(form)]) {
    openActivity().rules.keep(form);
    openActivity().rules.keep({ name: "sheet", value: "pressman" });
    assert.deepEqual(openActivity().rules.unanswered, form);
    answer(openActivity().rules);
    assert.equal(openActivity().rules.unanswered, undefined);
  }
});

test("a newer edition's choice is left alone", () => {
  const newer = sample("rule-set-2.json").replace(":2", ":3");
  localStorage.setItem(KEY, newer);
  const { rules, told, showing } = openActivity();
  rules.choose("children");
  assert.deepEqual([told, showing(), localStorage.getItem(KEY)], [[], ["storage_newer"], newer]);
});
