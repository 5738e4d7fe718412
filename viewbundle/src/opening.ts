// From the model's call to the first screen.
import type { Route } from "./routes.ts";
import { remember } from "./shop/tools.ts";
import { stayOf, windowOf } from "./trip.ts";
import type { Arguments, Booking, CompareResult, DetailResult, SearchResult } from "./types.ts";

export type Opening = SearchResult | DetailResult | CompareResult | Booking;

/**
 * The read-only call that recovers a lost result. It goes by the arguments, since hosts may not name the tool; so a
 * write is never repeated: its arguments lead to its listing or its booking.
 */
export function recovery(input: Arguments) {
  const { id, ids, bookingId } = input;
  if (bookingId) return ["get_booking", { bookingId }] as const;
  if (id) return ["get_listing_detail", { id, ...windowOf(input) }] as const;
  return [ids ? "compare_listings" : "search_listings", input] as const;
}

/** The screens that a result opens, with the result left where they will look for it. */
export function routesFor(result: Opening, input: Arguments | undefined): Route[] | undefined {
  if ("status" in result) {
    const { bookingId, listing } = result;
    remember("get_booking", { bookingId }, result);
    return [
      { screen: "detail", id: listing.id, trip: stayOf(result) },
      { screen: "booking", bookingId },
    ];
  }
  if ("understood" in result) {
    const args = input ?? { ...result.understood.arguments };
    remember("search_listings", args, result);
    return [{ screen: "search", args }];
  }
  if ("differences" in result) {
    const ids = result.listings.map((listing) => listing.id);
    const trip = windowOf({ ...result, nights: result.listings.find((listing) => listing.nights)?.nights });
    remember("compare_listings", { ids, ...trip }, result);
    return [{ screen: "compare", ids, trip }];
  }
  if ("listing" in result) {
    const { id, nights } = result.listing;
    const trip = stayOf({ ...result, nights: nights ?? (Number(input?.nights) || undefined) });
    remember("get_listing_detail", { id, ...trip }, result);
    return [{ screen: "detail", id, trip, window: result.cheapestDates && input && windowOf(input) }];
  }
  return undefined;
}
