import assert from "node:assert/strict";
import { test } from "node:test";
import { speakFromFiles } from "../testing.ts";
import { boundsOf, fit, moved, project, scaleBar } from "./camera.ts";
import { layout } from "./layout.ts";
import { placer } from "./placement.ts";
import { tilesOf } from "./tiling.ts";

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

const pin = (id: string, lng: number, onPage = false) => ({
  lat: 60,
  lng,
  onPage,
  listing: { id, title: id, pricePerNight: 900 },
});
const empty = { bounds, matches: 0, shown: 0, currency: "EUR", pins: [], dots: [], labels: [], outlines: [] };

test("in a crowd, the page's cards and the chosen one get a pin, and others become dots", () => {
  const crowd = ["d", "e", "f", "g", "h"].map((id) => pin(id, 10.2));
  const pins = [...["a", "b", "c"].map((id) => pin(id, 10.2, true)), ...crowd, pin("apart", 10.3)];
  const drawn = layout({ ...empty, pins }, camera, pin("chosen", 10.2));
  const ids = drawn.pins.map(({ pin }) => pin.listing.id);
  for (const id of ["a", "b", "c", "apart", "chosen"]) assert.ok(ids.includes(id), id);
  assert.ok(drawn.dots.length > 0);
  assert.equal(ids.length + drawn.dots.length, 10);
  assert.equal(new Set(drawn.pins.map(({ x, y }) => `${x} ${y}`)).size, ids.length);
});

test("the landmark's name stays inside a narrow map", () => {
  const narrow = { width: 280, height: 300 };
  const near = { name: "Ángel de la Independencia", kind: "landmark", lat: 60, lng: 10.39 } as const;
  const [label] = layout({ ...empty, near }, fit(bounds, narrow)).near;
  assert.ok(label && label.x + label.width / 2 <= narrow.width);
});

test("tiles are those of the usual web map, and cover the view", () => {
  const london = fit({ south: 51.49, west: -0.15, north: 51.52, east: -0.1 }, size);
  const tiles = tilesOf("{z}/{x}/{y}", london);
  const [x, y] = project(london, -0.1276, 51.5072);
  const under = tiles.find((t) => t.left <= x && x < t.left + t.width && t.top <= y && y < t.top + t.height);
  assert.equal(under?.url, "14/8186/5448");
  assert.ok(tiles.every(({ width, height }) => Math.abs(width - height) <= 2));
  assert.ok(tiles.reduce((area, t) => area + t.width * t.height, 0) >= size.width * size.height);
});
