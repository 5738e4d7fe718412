import assert from "node:assert/strict";
import { test } from "node:test";
import { compose } from "./compose.ts";

const pictures = () => Array.from({ length: 220 }, (_, i) => JSON.stringify(compose(`casa-${i}`)));

test("an id always gives the same picture, and ids that are alike give different ones", () => {
  assert.deepEqual(pictures(), pictures());
  assert.ok(new Set(pictures()).size >= 218);
});

test("the colours are those that drawings_test.go expects of the website", () => {
  assert.deepEqual(
    ["coy-014", "pino", "cabaña 🌲"].map((id) => compose(id).sky.match(/#\w+/)?.[0]),
    ["#43348c", "#9fd0f2", "#86cbd8"],
  );
});

test("every outline is made of numbers", () => {
  assert.doesNotMatch(pictures().join(), /NaN|Infinity|undefined/);
});
