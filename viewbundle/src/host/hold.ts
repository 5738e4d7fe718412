// The traveller's own booking, and the view's only two writes. Each write happens only on a click.
import { call, remember } from "../shop/tools.ts";
import { outlookOf } from "../stage.ts";
import type { Trip } from "../trip.ts";
import type { Booking } from "../types.ts";
import { keep, kept } from "./saved.ts";

// crypto.randomUUID is missing outside secure contexts.
const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** The secret by which the shop knows this traveller, so that holding a stay again gives them the same booking. */
let holder: string | undefined;
let latest: { booking: Booking; until: number } | undefined;

export function noteBooking(booking: Booking, receivedAt = Date.now()) {
  latest = { booking, until: booking.expiresAt ? receivedAt + booking.secondsLeft * 1000 : Number.POSITIVE_INFINITY };
}

export const lastBooking = () => latest?.booking;

/** The last booking, until it ends. */
export function liveBooking(): Booking | undefined {
  if (!latest || latest.until < Date.now()) return undefined;
  return outlookOf(latest.booking) === "ended" ? undefined : latest.booking;
}

/** Looks for a booking made before a reload. A host that keeps nothing for the view still replays `offered`. */
export async function findOwnBooking(offered: unknown) {
  holder ??= kept("holder") ?? (typeof offered === "string" ? offered : undefined);
  const bookingId = kept("request");
  if (!bookingId && !holder) return;
  const booking = await (bookingId ? call("get_booking", { bookingId }) : call("get_own_booking", { holder }));
  if (!latest) noteBooking(booking);
}

function written(booking: Booking): Booking {
  remember("get_booking", { bookingId: booking.bookingId }, booking);
  noteBooking(booking);
  return booking;
}

/** The shop refuses if its total is no longer the one that the traveller saw. */
export function hold(id: string, trip: Trip, total: number): Promise<Booking> {
  holder = kept("holder") ?? holder ?? randomId();
  keep("holder", holder);
  return call("start_mock_booking", { id, ...trip, total, holder }).then(written);
}

/** A booking that was paid in the meantime comes back confirmed. */
export const release = (bookingId: string) => call("cancel_mock_booking", { bookingId }).then(written);
