import { useEffect, useState } from "preact/hooks";
import { useAtlas } from "../map/useAtlas.tsx";
import type { Navigation, Route } from "../routes.ts";
import type { Arguments } from "../types.ts";
import { queryOf } from "./address.ts";

const isOpen = () => location.hash === "#map";

/** The map of a search. It is open while the address says so, which makes Back close it. */
export function SearchMap({ args }: { args: Arguments }) {
  const [open, setOpen] = useState(isOpen);
  useEffect(() => {
    const follow = () => setOpen(isOpen());
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useEffect(() => {
    const toggle = document.querySelector(".to-map");
    toggle?.setAttribute("href", open ? "#results" : "#map");
    toggle?.setAttribute("aria-expanded", String(open));
  }, [open]);
  return open ? <Atlas args={args} /> : null;
}

function Atlas({ args }: { args: Arguments }) {
  const [route, setRoute] = useState<Route<"map">>(history.state ?? { screen: "map", args });
  const nav: Navigation = {
    moved: true,
    replace(next) {
      if (next.screen !== "map") return;
      history.replaceState(next, "");
      setRoute(next);
    },
    push(next) {
      if (next.screen === "detail")
        location.assign(`/stays/${encodeURIComponent(next.id)}?${queryOf(next.trip, args.near)}`);
    },
  };
  return useAtlas({ route, nav }).atlas;
}
