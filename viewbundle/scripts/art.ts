// The view's icons and drawings as data, for pages that the server renders. drawings.go reads it.
import { icons } from "../src/parts/icons.ts";
import { height, width } from "../src/walls/canvas.ts";
import { randomFrom, scenes } from "../src/walls/compose.ts";
import { type Palette, palettes } from "../src/walls/palettes.ts";

/** How many ways each scene is drawn. Every other one is mirrored. */
const takes = 4;

/** A palette whose colours are still their names, in braces. */
const blank = Object.fromEntries(Object.keys(palettes[0] ?? {}).map((name) => [name, `{${name}}`]));

function draw(scene: (typeof scenes)[number], take: number, seed: string): string {
  const random = randomFrom(seed);
  let paths = "";
  scene({
    ...(blank as unknown as Palette),
    between: (low, high) => low + Math.floor(random() * (high - low + 1)),
    paint: (d, fill, transform) => {
      paths += `<path d='${d}' fill='${fill}'${transform ? ` transform='${transform}'` : ""}/>`;
    },
  });
  return (
    `<svg xmlns='http://www.w3.org/2000/svg' width='${width}' height='${height}' viewBox='0 0 ${width} ${height}'>` +
    "<linearGradient id='sky' x2='0' y2='1'><stop stop-color='{zenith}'/><stop offset='.7' stop-color='{horizon}'/></linearGradient>" +
    `<path d='M0 0h${width}v${height}H0z' fill='url(#sky)'/>` +
    `<g${take % 2 ? ` transform='matrix(-1 0 0 1 ${width} 0)'` : ""}>${paths.replace(/(\.\d\d)\d+/g, "$1")}</g></svg>`
  );
}

export const art = {
  icons,
  palettes,
  scenes: scenes.map((scene, i) => Array.from({ length: takes }, (_, take) => draw(scene, take, `${i} ${take}`))),
};
