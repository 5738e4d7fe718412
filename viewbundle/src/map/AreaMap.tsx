import { useTool } from "../shop/useTool.ts";
import { say } from "../words.ts";
import { Chart } from "./Chart.tsx";
import { fit } from "./camera.ts";
import { layout } from "./layout.ts";
import { useSize } from "./useSize.ts";

/** A small map of where a listing is. It is left out if there is nothing to draw around it. */
export function AreaMap({ id }: { id: string }) {
  const [frame, size] = useSize();
  const { data, current } = useTool("get_search_map", { around: id });
  if (!current || !data?.spot || !(data.tiles || data.labels.length + data.outlines.length)) return null;
  const camera = size && fit(data.bounds, size);
  const drawn = camera && layout(data, camera);
  if (drawn && !data.tiles && drawn.labels.length + drawn.outlines.length === 0) return null;
  return (
    <figure class="area-map">
      <div ref={frame} class="map">
        {drawn && <Chart drawn={drawn} camera={camera} tiles={data.tiles} />}
      </div>
      <figcaption class="fine">{say(data.spot.km ? "view.map.approximate" : "view.map.exact")}</figcaption>
    </figure>
  );
}
