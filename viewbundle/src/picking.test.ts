import assert from "node:assert/strict";
import { test } from "node:test";
import { choiceOf } from "./picking.ts";
import { speakFromFiles } from "./testing.ts";

speakFromFiles("en", "en-US");

const day = (n: number) => `2027-09-${n}`;
const none: [number, number] = [0, 0];
const calendar = {
  today: day(10),
  lengths: [[2, 4], [2, 3], none, none, none, [1, 9]] as [number, number][],
  taken: [{ from: day(14), to: day(15) }],
  closed: [{ from: day(12), to: day(13), reason: "No arrivals on Sundays." }],
};
const outcome = (arrival: number | undefined, n: number) => {
  const { can, why } = choiceOf(calendar, arrival === undefined ? undefined : day(arrival), day(n));
  return can ?? why;
};

test("a day that begins no stay says why", () => {
  assert.deepEqual(
    [11, 12, 13, 14].map((n) => outcome(undefined, n)),
    ["begin", "No arrivals on Sundays.", "No stay can begin on that day.", "That night is taken."],
  );
  assert.equal(choiceOf(calendar, undefined, "2027-09-09").why, "That day has passed.");
});

test("a day after the arrival is its departure or nothing, even if a stay could begin on it", () => {
  assert.deepEqual(
    [10, 12, 13, 14, 15].map((n) => outcome(11, n)),
    [
      "begin",
      "From that day, the minimum stay is 2 nights.",
      "end",
      "end",
      "From that day, the last check-out is Tue 14 Sep 2027.",
    ],
  );
});
