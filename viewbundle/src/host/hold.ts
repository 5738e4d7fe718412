// The traveller's own booking, and the view's only two writes. Each write happens only on a click.
import { call, remember } from "../shop/tools.ts";
import type { Trip } from "../trip.ts";
import type { Booking } from "../types.ts";
import { keepHolder, keptHolder } from "./saved.ts";

// crypto.randomUUID is missing outside secure contexts.
const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** The secret by which the shop knows this traveller, so that holding a stay again gives them the same booking. */
let holder: string | undefined;
let latest: { booking: Booking; until: number } | undefined;

export function noteBooking(booking: Booking, receivedAt = Date.now()) {
  latest = { booking, until: receivedAt + booking.secondsLeft * 1000 };
}

export const lastBooking = () => latest?.booking;

/** The last booking, for as long as it is held or confirmed. */
export function liveBooking(): Booking | undefined {
  if (!latest || latest.until < Date.now()) return undefined;
  return ["held", "confirmed"].includes(latest.booking.status) ? latest.booking : undefined;
}

/** Looks for a booking made before a reload. A host that keeps nothing for the view still replays `offered`. */
export async function findOwnBooking(offered: unknown) {
  holder ??= keptHolder() ?? (typeof offered === "string" ? offered : undefined);
  if (!holder) return;
  const booking = await call("get_own_booking", { holder });
  if (!latest) noteBooking(booking);
}

function written(booking: Booking): Booking {
  remember("get_booking", { bookingId: booking.bookingId }, booking);
  noteBooking(booking);
  return booking;
}

/** The shop refuses if its total is no longer the one that the traveller saw. */
export function hold(id: string, trip: Trip, total: number): Promise<Booking> {
  holder = keptHolder() ?? holder ?? randomId();
  keepHolder(holder);
  return call("start_mock_booking", { id, ...trip, total, holder }).then(written);
}

/** A booking that was paid in the meantime comes back confirmed. */
export const release = (bookingId: string) => call("cancel_mock_booking", { bookingId }).then(written);
