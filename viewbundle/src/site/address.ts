import type { Trip } from "../trip.ts";

const inAddress = (name: string) => new URLSearchParams(location.search).get(name);

/** The query that names a trip and the place that it is to be near, in the language of this page's address. */
export function queryOf(trip: Trip, near: unknown): URLSearchParams {
  const known = Object.entries({ ...trip, near, lang: inAddress("lang") }).filter(([, value]) => value);
  return new URLSearchParams(known.map(([name, value]) => [name, String(value)]));
}

/** Puts a trip in this page's address, so that it can be shared, reloaded and read in another language. */
export function showInAddress(trip: Trip) {
  const query = queryOf(trip, inAddress("near"));
  history.replaceState(null, "", `?${query}`);
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a.language")) {
    query.set("lang", link.hreflang);
    link.search = String(query);
  }
}
