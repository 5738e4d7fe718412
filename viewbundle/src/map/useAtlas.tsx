import { useEffect, useRef, useState } from "preact/hooks";
import { joined } from "../format.ts";
import { Button } from "../parts/Button.tsx";
import { ListingCard } from "../parts/ListingCard.tsx";
import { Alert } from "../parts/messages.tsx";
import { detailOf, type ScreenProps } from "../routes.ts";
import { useTool } from "../shop/useTool.ts";
import type { MapResult } from "../types.ts";
import { count, say } from "../words.ts";
import { Chart } from "./Chart.tsx";
import { boundsOf, fit, moved } from "./camera.ts";
import { layout, type Pin } from "./layout.ts";
import { Pins } from "./Pins.tsx";
import { type Move, useGestures } from "./useGestures.ts";
import { useSize } from "./useSize.ts";

/** How long the map must rest before the server is asked for what is now in view. */
const rest = 250;

/** The last pin that was chosen on any map, so that it is still there after a visit to its detail. */
let lastChosen: Pin | undefined;

/** The pin whose card is shown: the first, until the traveller picks another. Moving the map never changes it. */
function useChosen(data: MapResult | undefined, id: string | undefined) {
  const chosen = useRef(lastChosen?.listing.id === id ? lastChosen : undefined);
  const wanted = id ?? chosen.current?.listing.id;
  chosen.current = data?.pins.find((pin) => pin.listing.id === wanted) ?? chosen.current ?? data?.pins[0];
  lastChosen = chosen.current;
  return chosen.current;
}

/** A search on a map that can be moved, with the card of one of its pins. */
export function useAtlas({ route, nav }: ScreenProps<"map">) {
  const [frame, size] = useSize();
  const [within, setWithin] = useState(route.within);
  // Rounded, so that resizing the window asks again only a few times.
  const aspect = size && Math.round((size.width / size.height) * 10) / 10;
  const { data, pending, error, refresh } = useTool(
    "get_search_map",
    aspect ? { ...route.args, ...(route.within ?? { aspect }) } : undefined,
  );
  const chosen = useChosen(data, route.selected);
  const card = chosen?.listing;
  useEffect(() => {
    const settle = () => nav.replace({ ...route, within, selected: card?.id });
    const timer = within === route.within ? undefined : setTimeout(settle, rest);
    return () => clearTimeout(timer);
  }, [within, route]);

  const isUnmapped = data && data.bounds.north === data.bounds.south;
  const camera = size && data && !isUnmapped && fit(within ?? data.bounds, size);
  // Several events may come before the next drawing, and each builds on the one before.
  const move: Move = (...by) =>
    camera && size && setWithin((before) => boundsOf(moved(before ? fit(before, size) : camera, ...by)));
  const gestures = useGestures(move);
  const drawn = data && camera && layout(data, camera, chosen);
  const inView =
    data &&
    say(data.shown < data.matches ? "view.someInView" : "view.inView", {
      shown: data.shown,
      listings: count("view.matches", data.matches),
    });
  const taxes = data?.pins.every((pin) => pin.listing.withTaxes) && say("view.withTaxes");

  const atlas = (
    <>
      <Alert message={error} retry={refresh} />
      {isUnmapped ? (
        <p>{say("view.map.none")}</p>
      ) : (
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
                <Chart drawn={drawn} camera={camera} tiles={data.tiles} />
                <Pins
                  pins={drawn.pins}
                  currency={data.currency}
                  chosen={card?.id}
                  onChoose={(pin) => nav.replace({ ...route, selected: pin.listing.id })}
                />
              </>
            )}
          </section>
          <div class="chosen" aria-live="polite">
            {data && card && (
              <ListingCard card={card} currency={data.currency} onOpen={() => nav.push(detailOf(card, route.args))} />
            )}
            {data && <p class="fine">{data.shown > 0 ? joined(inView, taxes) : say("view.noPins")}</p>}
          </div>
        </div>
      )}
    </>
  );
  return { atlas, card, busy: pending || !size };
}
