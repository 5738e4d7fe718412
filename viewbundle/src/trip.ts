// What the traveller has chosen so far, named as the tools' arguments are.
import { joined } from "./format.ts";
import { count } from "./words.ts";

export type Party = { guests?: number; adults?: number; children?: number; infants?: number; pets?: number };

/** `nights` stands in for dates that they have not chosen or, with dates, makes those a window to stay within. */
export type Trip = Party & { checkIn?: string; checkOut?: string; nights?: number };

/** The party alone, in the one way of saying it, so that equal parties ask equal questions. */
export function partyOf({ guests, adults, children = 0, infants, pets }: Party): Party {
  const people = children
    ? { adults: adults ?? (guests ?? children + 1) - children, children }
    : { guests: adults ?? guests };
  return { ...people, infants: infants || undefined, pets: pets || undefined };
}

/** The party and one exact stay, or else its length. */
export function stayOf({ checkIn, checkOut, nights, ...party }: Trip): Trip {
  return { ...(checkIn ? { checkIn, checkOut } : { nights }), ...partyOf(party) };
}

/** The party and all that is known of the dates, which may be a window. */
export const windowOf = (trip: Trip): Trip => ({ ...stayOf(trip), nights: trip.nights });

export function describeParty(party: Party): string {
  const { guests, adults, children, infants, pets } = partyOf(party);
  return joined(
    guests && count("count.guests", guests),
    adults && count("count.adults", adults),
    children && count("count.children", children),
    infants && count("count.infants", infants),
    pets && count("count.pets", pets),
  );
}
