import { distance } from "../format.ts";
import type { MapResult } from "../types.ts";
import { oval } from "../walls/shapes.ts";
import { say } from "../words.ts";
import { type Camera, scaleBar } from "./camera.ts";
import type { layout } from "./layout.ts";

type Props = ReturnType<typeof layout> & {
  camera: Camera;
  selected?: string;
  currency: MapResult["currency"];
  onSelect(id: string): void;
};

/** The map's drawing, with its pins as real buttons on top. */
export function Chart({ camera, outlines, dots, labels, pins, selected, currency, onSelect }: Props) {
  const scale = scaleBar(camera);
  return (
    <>
      <svg class="chart" width={camera.width} height={camera.height} aria-hidden="true">
        {outlines.map((d, i) => (
          <path key={i} class="outline" d={d} />
        ))}
        <path class="dots" d={dots.map(({ x, y, r }) => oval(x, y, r)).join("")} />
        {labels.map(({ name, kind, x, y, side }) => (
          <g key={kind + name + x} class={kind} transform={`translate(${x} ${y})`}>
            {kind !== "neighborhood" && <path d={kind === "station" ? "M-4-4h8v8h-8z" : "M0-6l6 6-6 6-6-6z"} />}
            <text x={side * 10} y={4} text-anchor={side > 0 ? "start" : side < 0 ? "end" : "middle"}>
              {name}
            </text>
          </g>
        ))}
      </svg>
      {pins.map(({ x, y, price, listing }) => (
        <button
          key={listing.id}
          type="button"
          class="pin"
          style={{ left: `${x}px`, top: `${y}px` }}
          aria-label={`${price} ${currency} ${say("view.perNight")}: ${listing.title}`}
          aria-pressed={listing.id === selected}
          onClick={() => onSelect(listing.id)}
        >
          <span>{price}</span>
        </button>
      ))}
      <span class="scale" style={{ width: `${scale.pixels}px` }}>
        {distance(scale.km)}
      </span>
    </>
  );
}
