import { useState } from "preact/hooks";
import type { MapResult } from "../types.ts";
import type { Camera } from "./camera.ts";
import { tilesOf } from "./tiling.ts";

/** The manager's map images. Each shows only once it has loaded, so the drawing stays wherever one fails. */
export function Tiles({ url, credit, camera }: NonNullable<MapResult["tiles"]> & { camera: Camera }) {
  const [loaded, setLoaded] = useState<ReadonlySet<string>>(new Set());
  const tiles = tilesOf(url, camera);
  return (
    <>
      {tiles.map(({ url, left, top, width, height }) => (
        <img
          key={url}
          class="map-tile"
          src={url}
          alt=""
          width={width}
          height={height}
          style={{ translate: `${left}px ${top}px`, visibility: loaded.has(url) ? undefined : "hidden" }}
          onLoad={() => setLoaded((before) => new Set(before).add(url))}
        />
      ))}
      {tiles.some((tile) => loaded.has(tile.url)) && <small class="map-credit">{credit}</small>}
    </>
  );
}
