import assert from "node:assert/strict";
import { test } from "node:test";
import { speakFromFiles } from "./testing.ts";
import { count, say, speak } from "./words.ts";

test("a count chooses its form and is written as the locale does", () => {
  speakFromFiles("es", "es-ES");
  assert.deepEqual(
    [1, 0, 1.5, 1375].map((n) => count("count.bathrooms", n)),
    ["1 baño", "0 baños", "1,5 baños", "1.375 baños"],
  );
});

test("a language may have more forms than two", () => {
  const nights = { one: "{count} noc", few: "{count} noce", other: "{count} nocy" };
  speak({ code: "pl", locale: "pl-PL", firstWeekday: 1, messages: { "count.nights": nights } });
  assert.deepEqual(
    [1, 3, 5].map((n) => count("count.nights", n)),
    ["1 noc", "3 noce", "5 nocy"],
  );
});

test("a value is never read as a message", () => {
  speakFromFiles("es", "es-MX");
  assert.equal(say("quoted", { text: "{text} $&" }), "«{text} $&»");
});
