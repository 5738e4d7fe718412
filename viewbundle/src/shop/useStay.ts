import { useEffect, useRef, useState } from "preact/hooks";
import { nightsBetween } from "../dates.ts";
import { date, money } from "../format.ts";
import { partyOf, stayOf, type Trip } from "../trip.ts";
import { count, say } from "../words.ts";
import { fingerprint } from "./tools.ts";
import { useTool, useWatch } from "./useTool.ts";

/**
 * The stay on a listing's page, and what the shop says of exactly that stay. With no dates, or past ones, it is the
 * shop's example. `quoted` is the total that the traveller was shown for it on the way here.
 */
export function useStay(id: string, wanted: Trip, quoted?: number) {
  const calendar = useTool("get_listing_calendar", { id, nights: wanted.nights });
  const passed = wanted.checkIn && wanted.checkIn < (calendar.data?.today ?? "") ? wanted.checkIn : undefined;
  const example = wanted.checkIn && !passed ? undefined : calendar.data?.example;
  const { checkIn, checkOut, nights } = example ? { ...example, nights: undefined } : passed ? ({} as Trip) : wanted;
  const trip = stayOf({ checkIn, checkOut, nights, ...partyOf(wanted) });
  const detail = useTool("get_listing_detail", { id, ...trip });

  /** Set while the date picker is open. Choosing an arrival clears the dates until it has a departure. */
  const [picking, setPicking] = useState<{ cleared?: boolean; arrival?: string }>();
  const recheck = () => {
    calendar.recheck();
    detail.recheck();
  };
  useWatch(recheck, picking && "easing");
  useEffect(() => void (picking && recheck()), [!picking]);
  // A refusal may mean that the day has changed, which the calendar tells.
  useEffect(() => void (detail.refusal && calendar.recheck()), [detail.error]);

  const settled = detail.current && !picking?.cleared && !(calendar.pending && !checkIn);
  const offer = settled ? detail.data : undefined;
  const quote = checkIn && !offer?.problem ? offer?.quote : undefined;
  const was = usePreviousTotal(fingerprint(trip), quote?.total, quoted);
  const length = example && nightsBetween(example.checkIn, example.checkOut);
  const notices = [
    passed && say("view.passed", { date: date(passed) }),
    length &&
      wanted.nights &&
      length !== wanted.nights &&
      say("view.otherLength", { asked: count("count.nights", wanted.nights), shown: count("count.nights", length) }),
    quote &&
      was &&
      say("view.priceChanged", { was: money(was, quote.currency), now: money(quote.total, quote.currency) }),
  ].filter((notice) => typeof notice === "string");

  const failed = [detail, calendar].filter((reading) => reading.error);
  const retry = () => {
    for (const reading of failed) reading.refresh();
  };
  return {
    trip,
    isExample: !!example,
    detail,
    calendar,
    /** The detail, once it is about the stay on screen. */
    offer,
    /** The price of the stay on screen, if it can be had. */
    quote,
    notices,
    picking,
    setPicking,
    error: failed[0]?.error,
    retry: failed[0]?.retry && retry,
  };
}

export type Stay = ReturnType<typeof useStay>;

/** The total that was last shown for the same stay, once it has changed. */
function usePreviousTotal(stay: string, total: number | undefined, first: number | undefined) {
  const seen = useRef<{ stay: string; total?: number; was?: number }>({ stay, total: first });
  if (seen.current.stay !== stay) seen.current = { stay };
  if (total !== undefined && total !== seen.current.total) seen.current = { stay, total, was: seen.current.total };
  return seen.current.was;
}
