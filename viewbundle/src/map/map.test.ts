import assert from "node:assert/strict";
import { test } from "node:test";
import { speakFromFiles } from "../testing.ts";
import { boundsOf, fit, moved, project, scaleBar } from "./camera.ts";
import { layout } from "./layout.ts";
import { placer } from "./placement.ts";

speakFromFiles("es", "es-MX");

const size = { width: 600, height: 400 };
const bounds = { south: 59.9, west: 10, north: 60.1, east: 10.4 };
const camera = fit(bounds, size);
const rounded = (xy: number[]) => xy.map((n) => Math.round(n) + 0);

test("north is up, and at 60° a degree of longitude is half as long", () => {
  assert.deepEqual(rounded(project(camera, 10, 60.1)), [100, 0]);
  assert.deepEqual(rounded(project(camera, 10.4, 59.9)), [500, 400]);
});

test("a moved view survives being stored as bounds", () => {
  const stored = fit(boundsOf(moved(camera, 100, 0, 2)), size);
  assert.deepEqual(rounded(project(stored, 10.2, 60.05)), [100, 0]);
});

test("a single point gets a view of finite size", () => {
  assert.deepEqual(project(fit({ south: 1, north: 1, west: 2, east: 2 }, size), 2, 1), [300, 200]);
});

test("the scale bar is a round distance", () => {
  const { km, pixels } = scaleBar(camera);
  assert.deepEqual([km, Math.round(pixels)], [5, 90]);
});

test("a box takes its first choice that is free and in view", () => {
  const place = placer(size);
  const box = (x: number) => ({ x, y: 50, width: 40, height: 20 });
  assert.deepEqual(place(box(10), box(100)), box(100));
  assert.deepEqual(place(box(139), box(140)), box(140));
  assert.equal(place(box(120), box(590)), undefined);
});

test("a pin that would cover a better one becomes a dot", () => {
  const pin = (id: string, lng: number) => ({ lat: 60, lng, listing: { id, title: id, pricePerNight: 900 } });
  const pins = [pin("first", 10.2), pin("under", 10.201), pin("apart", 10.3)];
  const drawn = layout(
    { bounds, matches: 3, shown: 3, currency: "EUR", pins, dots: [], labels: [], outlines: [] },
    camera,
  );
  assert.deepEqual(
    drawn.pins.map(({ pin }) => pin.listing.id),
    ["first", "apart"],
  );
  assert.equal(drawn.dots.length, 1);
});
