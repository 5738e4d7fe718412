import { joined } from "../format.ts";
import type { Listing } from "../types.ts";
import { count, say } from "../words.ts";
import { Rating } from "./facts.tsx";

/** A listing's whole title, in type that is smaller the longer it is, and where the place is. */
export function Headline({ title, listing }: { title: string; listing?: Listing }) {
  const length = title.length > 100 ? "longest" : title.length > 44 ? "long" : "short";
  return (
    <div class="headline" data-length={length}>
      <h1 tabIndex={-1}>{title}</h1>
      {listing && (
        <p>
          <span class="place">{joined(...new Set([listing.neighborhood, listing.borough, listing.city]))}</span>
          <Rating listing={listing} counted />
        </p>
      )}
    </div>
  );
}

export function Size({ listing: { type, guests, bedrooms, beds, bathrooms } }: { listing: Listing }) {
  const facts = [
    type && say(`type.${type}`),
    guests && count("count.guests", guests),
    bedrooms && count("count.bedrooms", bedrooms),
    beds && count("count.beds", beds),
    bathrooms && count("count.bathrooms", bathrooms),
  ].filter(Boolean);
  if (facts.length === 0) return null;
  return (
    <ul class="size">
      {facts.map((fact) => (
        <li key={fact}>{fact}</li>
      ))}
    </ul>
  );
}
