import { distance } from "../format.ts";
import type { MapResult } from "../types.ts";
import { oval } from "../walls/shapes.ts";
import { type Camera, scaleBar } from "./camera.ts";
import type { Layout } from "./layout.ts";
import { Tiles } from "./Tiles.tsx";

interface Props {
  drawn: Layout;
  camera: Camera;
  tiles: MapResult["tiles"];
}

/** All of a map but its price tags. From the bottom: the land, any tiles, and the marks. */
export function Chart({ drawn, camera, tiles }: Props) {
  const { outlines, parks, lines, dots, labels, near, pins, spot } = drawn;
  const scale = scaleBar(camera);
  const sheet = { class: "chart", width: camera.width, height: camera.height };
  return (
    <>
      <svg {...sheet} aria-hidden="true">
        {outlines.map((d, i) => (
          <path key={i} class="district" d={d} />
        ))}
        <path class="park" d={parks.join("")} />
      </svg>
      {tiles && <Tiles {...tiles} camera={camera} />}
      <svg {...sheet} aria-hidden="true">
        {lines.map(({ d, color }, i) => (
          <path key={i} class="transit" d={d} style={{ color }} />
        ))}
        <path class="dots" d={dots.map(({ x, y, r }) => oval(x, y, r)).join("")} />
        {lines.map(
          ({ name, color, badge }, i) =>
            badge && (
              <g key={i} class="transit-name" style={{ color }} transform={`translate(${badge.x} ${badge.y})`}>
                <rect x={-9} y={-8} width={18} height={16} rx={4} />
                <text y={3.5}>{name}</text>
              </g>
            ),
        )}
        {spot && <path class="spot" d={oval(...spot.at, Math.max(spot.r, 7))} />}
        {labels.map(({ name, kind, x, y, side }) => (
          <g key={kind + name + x} class={`map-label ${kind}`} transform={`translate(${x} ${y})`}>
            {kind !== "neighborhood" && <path d={kind === "station" ? oval(0, 0, 3.5) : "M0-5l5 5-5 5-5-5z"} />}
            <text x={side * 9} y={4} text-anchor={side > 0 ? "start" : side < 0 ? "end" : "middle"}>
              {name}
            </text>
          </g>
        ))}
        <path class="stems" d={pins.map(({ x, y, point }) => `M${x} ${y}L${point}${oval(...point, 2.5)}`).join("")} />
        <path class="target" d={near.map(({ point }) => `M${point}m0-9l9 9-9 9-9-9z`).join("")} />
      </svg>
      {near.map(({ name, x, y, width }) => (
        <span key={name} class="near" style={{ left: `${x}px`, top: `${y}px`, maxWidth: `${width}px` }}>
          {name}
        </span>
      ))}
      <span class="scale" style={{ width: `${scale.pixels}px` }}>
        {distance(scale.km)}
      </span>
    </>
  );
}
