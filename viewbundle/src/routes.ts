import { partyOf, stayOf, type Trip } from "./trip.ts";
import type { Arguments, Bounds, Card } from "./types.ts";

/** Each screen, with all that is needed to show it again. */
export interface Routes {
  search: { args: Arguments };
  /** The card is what can be shown before the detail arrives. `window` is where to look for cheaper dates. */
  detail: { id: string; trip: Trip; card?: Card; window?: Trip };
  compare: { ids: string[]; trip: Trip };
  map: { args: Arguments; within?: Bounds; selected?: string };
  booking: { bookingId: string };
}

export type Route<S extends keyof Routes = keyof Routes> = { [K in S]: { screen: K } & Routes[K] }[S];

export interface Navigation {
  /** Whether the traveller has moved from what the model asked for. */
  moved: boolean;
  push(route: Route): void;
  replace(route: Route): void;
  /** Absent on the first screen. The screen below can be changed on the way. */
  back?: (change?: (below: Route) => Route) => void;
}

export interface ScreenProps<S extends keyof Routes> {
  route: Route<S>;
  nav: Navigation;
}

/** A card has its own dates, but its `guests` is its capacity, so the party is that of what was asked. */
export function detailOf(card: Card, asked: Trip): Route<"detail"> {
  const { id, checkIn, checkOut, nights } = card;
  return { screen: "detail", id, trip: stayOf({ checkIn, checkOut, nights, ...partyOf(asked) }), card };
}
