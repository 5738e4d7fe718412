// Names for the parts of the tools' results, whose types are generated from the server's output schemas.
import type { Results } from "./results.gen.ts";

export type { Results };
export type Tool = keyof Results;
export type Arguments = Record<string, unknown>;

export type SearchResult = Results["search_listings"];
export type DetailResult = Results["get_listing_detail"];
export type CompareResult = Results["compare_listings"];
export type Booking = Results["get_booking"];
export type Calendar = Results["get_listing_calendar"];
export type Content = Results["get_listing_content"];
export type MapResult = Results["get_search_map"];

export type Card = SearchResult["listings"][number];
export type Filter = SearchResult["understood"]["filters"][number];
export type Storefront = SearchResult["storefront"];
export type Listing = DetailResult["listing"];
export type Quote = Booking["quote"];
export type Bounds = MapResult["bounds"];
