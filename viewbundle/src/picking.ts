// What pressing a day in the date picker does. The rules are the server's: this only looks them up.
import { addDays, hasNight, nightsBetween, staysFrom } from "./dates.ts";
import { date } from "./format.ts";
import type { Calendar } from "./types.ts";
import { count, say } from "./words.ts";

type Rules = Pick<Calendar, "today" | "lengths" | "taken" | "closed">;

/** A day either begins a stay, ends one, or is refused for a reason. */
export type Choice = { can: "begin" | "end"; why?: undefined } | { can?: undefined; why: string };

/** After an arrival, a later day is only ever its departure. */
export function choiceOf(calendar: Rules, arrival: string | undefined, day: string): Choice {
  const stays = arrival && staysFrom(calendar, arrival);
  if (!stays || day <= arrival)
    return staysFrom(calendar, day) ? { can: "begin" } : { why: whyNoArrival(calendar, day) };
  const nights = nightsBetween(arrival, day);
  if (nights < stays.shortest) return { why: count("view.tooShort", stays.shortest) };
  if (nights > stays.longest) return { why: say("view.tooLong", { date: date(addDays(arrival, stays.longest)) }) };
  return { can: "end" };
}

function whyNoArrival({ today, taken, closed }: Rules, day: string): string {
  if (day < today) return say("view.dayPassed");
  if (hasNight(taken, day)) return say("view.nightTaken");
  return closed?.find((days) => hasNight([days], day))?.reason ?? say("view.noArrival");
}
