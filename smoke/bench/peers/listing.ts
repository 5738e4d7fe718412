// What the peers read of the output of `storefront-mcp export`.
import { readFileSync } from "node:fs";

export type Listing = {
  id: string;
  title: string;
  price: number;
  guestsIncluded?: number;
  extraGuestFee?: number;
  description?: string;
  type?: string;
  neighborhood?: string;
  borough?: string;
  city?: string;
  guests?: number;
  bedrooms?: number;
  amenities?: string[];
  photos?: string[];
  rating?: number;
  reviews?: number;
  minNights?: number;
  host?: { name: string };
};
type Catalog = { meta: { currency: string; taxes?: { percent: number }[] }; listings: Listing[] };

export const readCatalog = (file: string): Catalog => JSON.parse(readFileSync(file, "utf8"));

/** The types that pass for an apartment. */
export const wholePlaces: (string | undefined)[] = ["apartment", "loft", "studio", "entire"];

/** A rating in which a few reviews count for little. */
export const quality = ({ rating = 0, reviews = 0 }: Listing) => (rating * reviews + 45) / (reviews + 10);
