// Tells the model what the traveller is looking at, so that "does that one take dogs?" has a referent.
import { useEffect } from "preact/hooks";
import { stayOf, type Trip } from "../trip.ts";
import type { Arguments, Booking } from "../types.ts";
import { app, ignore } from "./app.ts";
import { lastBooking } from "./hold.ts";

/** Titles are the hosts' words: quoted, they cannot pass for ours. */
export const named = ({ id, title }: { id: string; title: string }) =>
  `id ${JSON.stringify(id)} (the host's title: ${JSON.stringify(title)})`;

export const described = (trip: Trip) =>
  Object.entries(trip)
    .map(([name, value]) => (value ? `, ${name} ${value}` : ""))
    .join("");

const story = (b: Booking) =>
  `\nTheir ${b.checkout === "request" ? "booking request" : "simulated booking"} is ${b.status}: bookingId ${b.bookingId}, listing ${named(b.listing)}${described(stayOf(b))}, total ${b.quote.total} ${b.quote.currency}.`;

/** Each update replaces the one before, so the booking is repeated in all of them. `facts` are for a host's own use. */
export function useShare(looking: string | false | undefined, facts?: Arguments) {
  const booking = lastBooking();
  const text =
    looking && `In the storefront view, the traveller is looking at ${looking}.${booking ? story(booking) : ""}`;
  useEffect(() => {
    if (!text) return;
    // Sent even if the host did not declare support, as several accept it all the same.
    app
      .updateModelContext({ content: [{ type: "text", text }], structuredContent: facts && { text, ...facts } })
      .catch(ignore);
  }, [text]);
}
