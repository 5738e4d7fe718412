import type { Layer } from "./canvas.ts";
import { courtyards } from "./courtyards.ts";
import { palettes } from "./palettes.ts";
import { rooms } from "./rooms.ts";

export const scenes = [...courtyards, ...rooms];

/** Returns numbers in [0, 1) that depend only on the seed, and differ widely between seeds that are alike. */
export function randomFrom(seed: string): () => number {
  let state = 0x811c9dc5;
  for (let i = 0; i < seed.length; i++) state = Math.imul(state ^ seed.charCodeAt(i), 0x01000193);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Composes the picture of a listing: the same id always gives the same one. drawings.go repeats its first choices. */
export function compose(id: string) {
  const random = randomFrom(id);
  const between = (low: number, high: number) => low + Math.floor(random() * (high - low + 1));
  const pick = <T>(items: T[]) => items[between(0, items.length - 1)] as T;
  const scene = pick(scenes);
  const palette = { ...pick(palettes) };
  if (random() < 0.35) [palette.wall, palette.second] = [palette.second, palette.wall];
  const layers: Layer[] = [];
  scene({ ...palette, between, paint: (d, fill, transform) => layers.push({ d, fill, transform }) });
  return { layers, sky: `linear-gradient(${palette.zenith}, ${palette.horizon} 70%)`, mirrored: random() < 0.5 };
}
