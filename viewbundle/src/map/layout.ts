// Decides what of a map's data is drawn, and where, so that nothing covers anything else.
import { money } from "../format.ts";
import type { Bounds, MapResult } from "../types.ts";
import { type Camera, fit, moved, project, type Size } from "./camera.ts";
import { type Box, placer } from "./placement.ts";

type Label = MapResult["labels"][number];

/** The map's area for each pin and for each label, in square pixels, at the most crowded. */
const roomPerPin = 17_000;
const roomPerLabel = 11_000;

/** The first view of the matches, with room for the pins at its edges and for the controls below. */
export function framing(bounds: Bounds, size: Size): Camera {
  const inner = fit(bounds, { width: size.width - 72, height: size.height - 92 });
  return moved({ ...inner, ...size }, 0, 24);
}

export function layout(data: MapResult, camera: Camera) {
  const { width, height } = camera;
  const at = ([lng, lat]: [number, number, ...number[]]) => project(camera, lng, lat);
  const zoomButtons = { x: width - 72, y: height - 26, width: 144, height: 52 };
  const scale = { x: 60, y: height - 18, width: 120, height: 36 };
  // A pin needs more room for the finger than for the eye, and a label may lie in the difference.
  const place = placer(camera, [zoomButtons, scale]);
  const placeTarget = placer(camera, [zoomButtons]);

  const label = ({ name, kind, lng, lat }: Label, near = false) => {
    const [x, y] = at([lng, lat]);
    const area = kind === "neighborhood" && !near;
    // An estimate, as measuring text would make the browser lay out the page for every label.
    const size = { width: name.length * (area ? 8 : near ? 7.2 : 6.2) + 16, height: 18 };
    const beside = size.width / 2 - 6;
    const offsets = area
      ? [
          [0, 0],
          [0, -20],
          [0, 20],
        ]
      : [
          [beside, 0],
          [-beside, 0],
        ];
    const box = place(...offsets.map(([dx = 0, dy = 0]): Box => ({ ...size, x: x + dx, y: y + dy })));
    return box && { name, kind: near ? "near" : kind, x, y: box.y, side: Math.sign(box.x - x) };
  };

  const pins: (Box & { price: string; listing: MapResult["pins"][number]["listing"] })[] = [];
  const dots = data.dots.map((dot) => ({ at: at(dot), count: dot[2] }));
  const addPin = ({ lng, lat, listing }: MapResult["pins"][number]) => {
    const [x, y] = at([lng, lat]);
    const price = money(listing.pricePerNight, data.currency, "rough");
    const box = { x, y, width: price.length * 8 + 22, height: 28 };
    if (pins.length * roomPerPin < width * height && placeTarget({ ...box, height: 44 }) && place(box))
      pins.push({ ...box, price, listing });
    else dots.push({ at: [x, y], count: 1 });
  };

  const labels = data.near ? [label(data.near, true)].filter((placed) => !!placed) : [];
  data.pins.forEach(addPin);
  for (const candidate of data.labels) {
    const placed =
      labels.length * roomPerLabel < width * height && candidate.name !== data.near?.name && label(candidate);
    if (placed) labels.push(placed);
  }

  const most = Math.max(4, ...dots.map((dot) => dot.count));
  return {
    pins,
    labels,
    dots: dots.map(({ at: [x, y], count }) => ({ x, y, r: 2 + 5 * Math.sqrt(count / most) })),
    outlines: data.outlines.map(({ rings }) => rings.map((ring) => `M${ring.map(at).join(" ")}z`).join("")),
  };
}
