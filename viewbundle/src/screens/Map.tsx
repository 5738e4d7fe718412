import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { named, useShare } from "../host/share.ts";
import { useTool } from "../host/useTool.ts";
import { Chart } from "../map/Chart.tsx";
import { boundsOf, fit, moved, type Size } from "../map/camera.ts";
import { framing, layout } from "../map/layout.ts";
import { type Move, useGestures } from "../map/useGestures.ts";
import { Button } from "../parts/Button.tsx";
import { ListingCard } from "../parts/ListingCard.tsx";
import { Alert } from "../parts/messages.tsx";
import { Screen } from "../parts/Screen.tsx";
import { detailOf, type ScreenProps } from "../routes.ts";
import { count, say } from "../words.ts";

/** How long the map must rest before the server is asked for what is now in view. */
const rest = 250;

function useSize() {
  const ref = useRef<HTMLElement>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry?.contentRect.width) setSize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}

export function MapScreen({ route, nav }: ScreenProps<"map">) {
  const [frame, size] = useSize();
  const [within, setWithin] = useState(route.within);
  const { data, pending, error, refresh } = useTool("get_search_map", { ...route.args, ...route.within });
  useEffect(() => {
    const timer = within === route.within ? undefined : setTimeout(() => nav.replace({ ...route, within }), rest);
    return () => clearTimeout(timer);
  }, [within, route]);

  const located = data && (within || data.shown > 0);
  const camera = size && located ? (within ? fit(within, size) : framing(data.bounds, size)) : undefined;
  const move: Move = (...by) => camera && setWithin(boundsOf(moved(camera, ...by)));
  const gestures = useGestures(move);
  const drawn = data && camera && layout(data, camera);
  const card = (data?.pins.find((pin) => pin.listing.id === route.selected) ?? drawn?.pins[0])?.listing;
  const inView =
    data &&
    say(data.shown < data.matches ? "view.someInView" : "view.inView", {
      shown: data.shown,
      listings: count("view.matches", data.matches),
    });
  useShare(card && `a map of the search ${JSON.stringify(route.args)}, with the listing ${named(card)} selected`);

  return (
    <Screen name="map" busy={pending} back={nav.back} heading={say("view.map")}>
      <Alert message={error} retry={refresh} />
      <div class="atlas">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move the map */}
        <section ref={frame} class="map" aria-label={say("view.mapHelp")} tabIndex={0} {...gestures}>
          {drawn && (
            <>
              <div class="zoom">
                <Button icon="plus" label={say("view.zoomIn")} onClick={() => move(0, 0, 2)} />
                <Button icon="minus" label={say("view.zoomOut")} onClick={() => move(0, 0, 0.5)} />
                <Button
                  icon="frame"
                  label={say("view.reframe")}
                  inactive={!within}
                  onClick={() => setWithin(undefined)}
                />
              </div>
              <Chart
                {...drawn}
                camera={camera}
                currency={data.currency}
                selected={card?.id}
                onSelect={(selected) => nav.replace({ ...route, selected })}
              />
            </>
          )}
        </section>
        <div class="chosen" aria-live="polite">
          {data && card && (
            <ListingCard
              card={card}
              currency={data.currency}
              onOpen={() => nav.push(detailOf(card, route.args.guests))}
            />
          )}
          {data && <p class="fine">{data.shown > 0 ? inView : say("view.noPins")}</p>}
        </div>
      </div>
    </Screen>
  );
}
