// Money, dates and distances, as the reader's locale writes them.
import { weekday } from "./dates.ts";
import { items, type Key, language, say } from "./words.ts";

/** Making an Intl formatter costs far more than using one, so each is made once. */
const formatters = new Map<string, Intl.NumberFormat>();

function formatter(options: Intl.NumberFormatOptions): Intl.NumberFormat {
  const key = language.locale + JSON.stringify(options);
  const made = formatters.get(key) ?? new Intl.NumberFormat(language.locale, { useGrouping: "always", ...options });
  formatters.set(key, made);
  return made;
}

/**
 * An amount with the digits that the server sent. A whole one has decimals only in a "column" of figures, and a
 * "rough" one, for a pin on the map, has none.
 */
export function money(amount: number, currency: string, style?: "column" | "rough"): string {
  const whole = style === "column" ? undefined : 0;
  return formatter({
    style: "currency",
    currency,
    currencyDisplay: "narrowSymbol",
    minimumFractionDigits: Number.isInteger(amount) || style === "rough" ? whole : 2,
    maximumFractionDigits: style === "rough" ? 0 : 4,
  }).format(amount);
}

/** The code to write after an amount, unless the amount already says which currency it is in. */
export const currencyCode = (currency: string) =>
  currency === "EUR" || currency === "GBP" || money(0, currency).includes(currency) ? "" : currency;

export const rating = (stars: number) =>
  formatter({ minimumFractionDigits: 1, maximumFractionDigits: 2 }).format(stars);

export const percent = (n: number) => formatter({ style: "unit", unit: "percent" }).format(n);

export const distance = (km: number) =>
  km < 0.995 ? `${Math.round(km * 100) * 10} m` : `${formatter({ maximumFractionDigits: 1 }).format(km)} km`;

/** Writes a day by a pattern, which names its parts as those of Go's words.Lang.Date do. */
export function date(day: string, pattern: Extract<Key, `${string}date.${string}`> = "date.short"): string {
  const month = Number(day.slice(5, 7)) - 1;
  return say(pattern, {
    weekday: items("date.weekdays")[weekday(day)] ?? "",
    wkd: items("date.weekdaysShort")[weekday(day)] ?? "",
    day: Number(day.slice(8)),
    month: items("date.months")[month] ?? "",
    mon: items("date.monthsShort")[month] ?? "",
    year: day.slice(0, 4),
  });
}

/** Two days, with the month and the year that they share said once. */
export function dateRange(from: string, to: string): string {
  const share = (length: number) => from.slice(0, length) === to.slice(0, length);
  const last = date(to, "date.plain");
  if (share(7)) return say("view.daysOfMonth", { first: Number(from.slice(8)), last });
  return say("view.days", { first: date(from, share(4) ? "view.date.inYear" : "date.plain"), last });
}

/** An instant, by the reader's own clock. */
export function moment(instant: string): string {
  const at = new Date(instant);
  const day = new Date(at.getTime() - at.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return say("date.moment", { date: date(day), time: at.toLocaleTimeString(language.locale, { timeStyle: "short" }) });
}

/** Joins the facts that are known. */
export const joined = (...facts: (string | false | 0 | undefined)[]) => facts.filter(Boolean).join(" · ");
