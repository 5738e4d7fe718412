// Decides what of a map's data is drawn, and where, so that nothing covers anything else.
import { money } from "../format.ts";
import type { MapResult } from "../types.ts";
import { say } from "../words.ts";
import { type Camera, metresPerDegree, project, type Size } from "./camera.ts";
import { type Box, placer } from "./placement.ts";

type Label = MapResult["labels"][number];
type Position = [lng: number, lat: number, ...number[]];
type Offset = [dx: number, dy: number];
export type Pin = MapResult["pins"][number];

/** The map's area for each pin and for each label, in square pixels, at the most crowded. */
const roomPerPin = 17_000;
const roomPerLabel = 9_000;

/** The places around a point where a box can go, the nearest first. */
const around = ({ width, height }: Size): Offset[] =>
  [0.5, 1, 1.6, 2.2].flatMap((reach) =>
    [0, 4, 2, 6, 1, 7, 3, 5].map((eighth): Offset => {
      const angle = (eighth * Math.PI) / 4;
      return [Math.sin(angle) * (width * reach + 12), -Math.cos(angle) * (height * reach + 8)];
    }),
  );

/** Lays out a map. The cards of the page, the chosen one and what they are near always get a place. */
export function layout(data: MapResult, camera: Camera, chosen?: Pin) {
  const { width, height } = camera;
  const at = ([lng, lat]: Position) => project(camera, lng, lat);
  const inView = ([x, y]: Offset) => x >= 0 && x <= width && y >= 0 && y <= height;
  const zoomButtons = data.spot ? [] : [{ x: width - 72, y: height - 26, width: 144, height: 52 }];
  const scale = { x: 60, y: height - 18, width: 120, height: 36 };
  const credit = data.tiles ? [{ x: width / 2, y: 8, width, height: 16 }] : [];
  const spot = data.spot && {
    at: at([data.spot.lng, data.spot.lat]),
    r: ((data.spot.km * 1000) / metresPerDegree) * camera.zoom,
  };
  const home = spot ? [{ x: spot.at[0], y: spot.at[1], width: spot.r * 2 + 8, height: spot.r * 2 + 8 }] : [];
  const place = placer(camera, [...zoomButtons, ...credit, ...home, scale]);
  const placeNear = ([x, y]: Offset, size: Size, offsets: Offset[]) =>
    place(...offsets.map(([dx, dy]): Box => ({ ...size, x: x + dx, y: y + dy })));

  const targets = [data.near ?? [], data.alsoNear ?? []].flat().filter(({ lng, lat }) => inView(at([lng, lat])));
  for (const { lng, lat } of targets) placeNear(at([lng, lat]), { width: 18, height: 18 }, [[0, 0]]);
  const near = targets.map(({ name, lng, lat }) => {
    const point = at([lng, lat]);
    const size = { width: Math.min(name.length * 7 + 14, width - 16, 220), height: 22 };
    const inside = Math.max(size.width / 2 + 4, Math.min(point[0], width - size.width / 2 - 4));
    const [dx, dy] = [inside - point[0], point[1] > height - 80 ? -21 : 21];
    const box = placeNear(point, size, [[dx, dy], [dx, -dy], ...around(size)]);
    return { name, point, ...(box ?? { ...size, x: inside, y: point[1] + dy }) };
  });

  const dots = data.dots.map((dot) => ({ at: at(dot), count: dot[2] }));
  const pins: (Box & { price: string; point: Offset; pin: Pin })[] = [];
  const isChosen = (pin: Pin) => pin.listing.id === chosen?.listing.id;
  const isKept = (pin: Pin) => pin.onPage || isChosen(pin);
  // The order does not depend on the choice, so that choosing a pin moves no other.
  const all = chosen && !data.pins.some(isChosen) ? [...data.pins, chosen] : data.pins;
  const addPin = (pin: Pin) => {
    const point = at([pin.lng, pin.lat]);
    if (!inView(point)) return;
    const price = money(pin.listing.pricePerNight, data.currency, "rough");
    const size = { width: Math.max(price.length * 8, say("view.perNight").length * 5.4) + 16, height: 44 };
    const hasRoom = pins.length * roomPerPin < width * height;
    const box = isKept(pin)
      ? (placeNear(point, size, around(size)) ?? { ...size, x: point[0], y: point[1] - 30 })
      : hasRoom && placeNear(point, size, around(size).slice(0, 4));
    if (box) pins.push({ ...box, price, point, pin });
    else dots.push({ at: point, count: 1 });
    if (box) placeNear(point, { width: 8, height: 8 }, [[0, 0]]);
  };

  const labels: { name: string; kind: Label["kind"]; x: number; y: number; side: number }[] = [];
  const addLabel = ({ name, kind, lng, lat }: Label) => {
    if (labels.length * roomPerLabel > width * height || targets.some((target) => target.name === name)) return;
    const point = at([lng, lat]);
    const isArea = kind === "neighborhood";
    // An estimate, as measuring text would make the browser lay out the page for every label.
    const size = { width: name.length * (isArea ? 8 : 6) + 14, height: 18 };
    const beside = size.width / 2 - 6;
    const offsets = isArea
      ? [0, -20, 20, -40, 40].map((dy): Offset => [0, dy])
      : [beside, -beside].map((dx): Offset => [dx, 0]);
    const box = placeNear(point, size, offsets);
    if (box) labels.push({ name, kind, x: point[0], y: box.y, side: Math.sign(box.x - point[0]) });
  };

  // The best-known names come before the other prices, since they say where the map is.
  const leading = Math.floor((width * height) / roomPerLabel / 5);
  all.filter((pin) => pin.onPage).forEach(addPin);
  data.labels.slice(0, leading).forEach(addLabel);
  all.filter((pin) => !pin.onPage).forEach(addPin);
  data.labels.slice(leading).forEach(addLabel);

  const path = (paths: Position[][], end = "") => paths.map((points) => `M${points.map(at).join(" ")}${end}`).join("");
  const lines = (data.lines ?? []).map(({ name, color, paths }) => {
    // A short name, as most lines have, goes on a badge halfway along a stretch.
    const points = name.length > 3 ? [] : (paths[0] ?? []).map(at);
    const middles = points.slice(1).map(([x, y], i): Box => {
      const [x0, y0] = points[i] ?? [x, y];
      return { x: (x + x0) / 2, y: (y + y0) / 2, width: 22, height: 20 };
    });
    return { name, color, d: path(paths), badge: place(...middles) };
  });

  const most = Math.max(4, ...dots.map((dot) => dot.count));
  const growth = Math.min(width, height) / 130;
  return {
    near,
    pins,
    labels,
    lines,
    spot,
    dots: dots.map(({ at: [x, y], count }) => ({ x, y, r: 1.5 + growth * Math.sqrt(count / most) })),
    outlines: data.outlines.map(({ rings }) => path(rings, "z")),
    parks: (data.parks ?? []).map(({ rings }) => path(rings, "z")),
  };
}

export type Layout = ReturnType<typeof layout>;
