// The storefront that both MCP peers serve, searched by a linear scan. Text is folded and prices
// are taxed once, at start.
import { readFileSync } from "node:fs";
import { type Listing, quality, readCatalog, wholePlaces } from "./listing.ts";
import type { SearchArguments } from "./tools.ts";

const [catalogFile = "", viewFile = ""] = process.argv.slice(2);
const { meta, listings } = readCatalog(catalogFile);
export const viewHtml = readFileSync(viewFile, "utf8");

const fold = (text = "") => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const taxPercent = (meta.taxes ?? []).reduce((sum, tax) => sum + tax.percent, 0);
const taxed = (amount: number) => Math.round(amount * (100 + taxPercent)) / 100;
const extraGuests = ({ extraGuestFee, guestsIncluded = 1 }: Listing, guests = 1) =>
  extraGuestFee && guests > guestsIncluded ? taxed(extraGuestFee * (guests - guestsIncluded)) : 0;

const entries = listings.map((listing) => {
  const { id, title, neighborhood, type, guests, bedrooms, rating, reviews } = listing;
  const pricePerNight = taxed(listing.price);
  return {
    listing,
    card: {
      id,
      title,
      neighborhood,
      type,
      guests,
      bedrooms,
      rating,
      reviews,
      pricePerNight,
      photo: listing.photos?.[0],
    },
    places: [neighborhood, listing.borough, listing.city].map(fold),
    amenities: fold(listing.amenities?.join("\n")),
    text: fold(`${title} ${listing.description ?? ""}`),
    quality: quality(listing),
  };
});
const byId = new Map(entries.map((entry) => [entry.card.id, entry]));

const line = ({ id, title, neighborhood, guests, rating, pricePerNight }: (typeof entries)[number]["card"]) =>
  `${title} (${id}), ${neighborhood}: ${guests} huéspedes, ${rating} de 5, ${pricePerNight} ${meta.currency} por noche`;

export function search({ location, guests, maxPrice, type, bedrooms, amenities = [], query }: SearchArguments) {
  const place = fold(location);
  const wanted = amenities.map(fold);
  const words = fold(query).match(/\w+/g) ?? [];
  const types = type === "apartment" ? wholePlaces : [type];
  const matches = entries
    .filter(
      ({ listing, card, places, amenities }) =>
        (!place || places.includes(place)) &&
        (!guests || (card.guests ?? 0) >= guests) &&
        (!bedrooms || (card.bedrooms ?? 0) >= bedrooms) &&
        (!maxPrice || card.pricePerNight + extraGuests(listing, guests) <= maxPrice) &&
        (!type || types.includes(card.type)) &&
        wanted.every((amenity) => amenities.includes(amenity)),
    )
    .map(({ card, text, quality }) => ({ card, score: quality + words.filter((word) => text.includes(word)).length }))
    .sort((a, b) => b.score - a.score);
  const cards = matches.slice(0, 3).map(({ card }) => card);
  return {
    content: [{ type: "text" as const, text: [`${matches.length} alojamientos`, ...cards.map(line)].join("\n") }],
    structuredContent: { listings: cards, matches: matches.length, currency: meta.currency },
  };
}

export function detail({ id }: { id: string }) {
  const entry = byId.get(id);
  if (!entry) {
    return { content: [{ type: "text" as const, text: "No hay un alojamiento con ese id." }], isError: true };
  }
  const { description, amenities, minNights, host } = entry.listing;
  return {
    content: [{ type: "text" as const, text: [line(entry.card), description, amenities?.join(", ")].join("\n") }],
    structuredContent: { listing: { ...entry.card, description, amenities, minNights, host }, currency: meta.currency },
  };
}
