// Which images of the usual web map (256 pixels a side, in Mercator) cover a view.
import { boundsOf, type Camera, project } from "./camera.ts";

const radians = Math.PI / 180;
const deepest = 18;

/** Each tile is stretched between its own corners, which is true enough at a city's scale. */
export function tilesOf(template: string, camera: Camera) {
  const worldPixels = 360 * camera.zoom * Math.cos(camera.lat * radians);
  const z = Math.max(0, Math.min(deepest, Math.round(Math.log2(worldPixels / 256))));
  const n = 2 ** z;
  const index = (share: number) => Math.max(0, Math.min(n - 1, Math.floor(share * n)));
  const column = (lng: number) => index(lng / 360 + 0.5);
  const row = (lat: number) => index(0.5 - Math.asinh(Math.tan(lat * radians)) / (2 * Math.PI));
  const corner = (x: number, y: number) =>
    project(camera, (x / n - 0.5) * 360, Math.atan(Math.sinh(Math.PI * (1 - (2 * y) / n))) / radians).map(Math.round);

  const { south, west, north, east } = boundsOf(camera);
  const tiles = [];
  for (let y = row(north); y <= row(south); y++)
    for (let x = column(west); x <= column(east); x++) {
      const [left = 0, top = 0, right = 0, bottom = 0] = [...corner(x, y), ...corner(x + 1, y + 1)];
      const url = template.replaceAll("{z}", `${z}`).replaceAll("{x}", `${x}`).replaceAll("{y}", `${y}`);
      tiles.push({ url, left, top, width: right - left, height: bottom - top });
    }
  return tiles;
}
