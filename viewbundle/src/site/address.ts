import type { Trip } from "../trip.ts";

/** The query that names a trip, in the language that this page's address asks for. */
export function queryOf(trip: Trip): URLSearchParams {
  const lang = new URLSearchParams(location.search).get("lang");
  const known = Object.entries({ ...trip, lang }).filter(([, value]) => value);
  return new URLSearchParams(known.map(([name, value]) => [name, String(value)]));
}

/** Puts a trip in this page's address, so that it can be shared, reloaded and read in another language. */
export function showInAddress(trip: Trip) {
  const query = queryOf(trip);
  history.replaceState(null, "", `?${query}`);
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a.language")) {
    query.set("lang", link.hreflang);
    link.search = String(query);
  }
}
