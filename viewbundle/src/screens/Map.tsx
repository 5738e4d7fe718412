import { named, useShare } from "../host/share.ts";
import { useAtlas } from "../map/useAtlas.tsx";
import { Screen } from "../parts/Screen.tsx";
import type { ScreenProps } from "../routes.ts";
import { say } from "../words.ts";

export function MapScreen({ route, nav }: ScreenProps<"map">) {
  const { atlas, card, busy } = useAtlas({ route, nav });
  useShare(card && `a map of the search ${JSON.stringify(route.args)}, with the listing ${named(card)} selected`);
  return (
    <Screen name="map" busy={busy} back={nav.back} heading={say("view.map")}>
      {atlas}
    </Screen>
  );
}
