import assert from "node:assert/strict";
import { test } from "node:test";
import { addDays, addMonths, nightsBetween, staysFrom, weeksOf } from "./dates.ts";
import { date, dateRange } from "./format.ts";
import { speakFromFiles } from "./testing.ts";

speakFromFiles("es", "es-MX");

test("days and months cross their boundaries", () => {
  assert.equal(addDays("2027-12-31", 1), "2028-01-01");
  assert.equal(addDays("2028-03-01", -1), "2028-02-29");
  assert.equal(addMonths("2027-01-31", 1), "2027-02-28");
  assert.equal(addMonths("2027-01-15", -1), "2026-12-15");
});

test("no time zone shifts a date", () => {
  for (const zone of ["America/Los_Angeles", "Pacific/Kiritimati"]) {
    process.env.TZ = zone;
    assert.equal(nightsBetween("2027-03-13", "2027-03-16"), 3);
    assert.equal(date("2027-03-01"), "lun 1 mar 2027");
    assert.equal(dateRange("2027-03-01", "2027-03-04"), "1–4 mar 2027");
  }
});

test("a month is laid out in weeks from the locale's first day", () => {
  const weeks = weeksOf("2027-01-20", 0);
  assert.deepEqual(weeks[0], [null, null, null, null, null, "2027-01-01", "2027-01-02"]);
  assert.deepEqual(weeks.at(-1), ["2027-01-31", null, null, null, null, null, null]);
  assert.equal(weeksOf("2026-02-01", 0).length, 4);
  assert.deepEqual(weeksOf("2026-02-01", 1)[0], [null, null, null, null, null, null, "2026-02-01"]);
});

test("the stays from a day are the server's, and there are none outside its list", () => {
  const lengths: [number, number][] = [
    [2, 9],
    [0, 0],
  ];
  const days = ["2027-09-09", "2027-09-10", "2027-09-11", "2027-09-12"];
  assert.deepEqual(
    days.map((day) => staysFrom({ today: "2027-09-10", lengths }, day)),
    [undefined, { shortest: 2, longest: 9 }, undefined, undefined],
  );
});
