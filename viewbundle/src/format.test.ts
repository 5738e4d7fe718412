import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { currencyCode, dateRange, distance, joined, money, rating } from "./format.ts";
import { speakFromFiles } from "./testing.ts";

beforeEach(() => speakFromFiles("es", "es-MX"));

test("money keeps every digit that the server sent", () => {
  assert.equal(money(5989.5, "MXN"), "$5,989.50");
  assert.equal(money(1500, "MXN"), "$1,500");
  assert.equal(money(1500, "MXN", "column"), "$1,500.00");
  assert.equal(money(-1050, "MXN", "column"), "-$1,050.00");
  assert.equal(money(12000, "JPY", "column"), "¥12,000");
  assert.equal(money(80.25, "COP"), "$80.25");
  assert.match(money(12.345, "KWD"), /12\.345$/);
});

test("a locale has its own figures", () => {
  speakFromFiles("es", "es-ES");
  assert.deepEqual([money(1375, "EUR"), rating(4.666666667), rating(5)], ["1.375\u00a0€", "4,67", "5,0"]);
});

test("a code follows only a sign that several currencies share", () => {
  assert.deepEqual(["MXN", "USD", "EUR", "KWD"].map(currencyCode), ["MXN", "USD", "", ""]);
});

test("a range says once what its days share", () => {
  assert.equal(dateRange("2027-01-30", "2027-02-02"), "30 ene – 2 feb 2027");
  assert.equal(dateRange("2027-12-30", "2028-01-02"), "30 dic 2027 – 2 ene 2028");
});

test("distances are in metres up to a kilometre", () => {
  assert.deepEqual([0.347, 0.999, 1.26, 20].map(distance), ["350 m", "1 km", "1.3 km", "20 km"]);
});

test("unknown facts leave no trace", () => {
  assert.equal(joined(undefined, "Loft", 0, false, "2 camas"), "Loft · 2 camas");
});
