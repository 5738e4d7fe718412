// Civil dates, as ISO strings, which sort as dates do. All arithmetic is in UTC, so no time zone can shift a day.
import type { Calendar } from "./types.ts";

const day = 86_400_000;

const iso = (time: number) => new Date(time).toISOString().slice(0, 10);

export const addDays = (date: string, days: number) => iso(Date.parse(date) + days * day);

export const nightsBetween = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / day;

/** 0 is Sunday. */
export const weekday = (date: string) => new Date(date).getUTCDay();

export const startOfWeek = (date: string, firstWeekday: number) =>
  addDays(date, -((weekday(date) - firstWeekday + 7) % 7));

export const firstOfMonth = (date: string) => `${date.slice(0, 8)}01`;

/** The same day of another month, or that month's last day if it is shorter. */
export function addMonths(date: string, months: number): string {
  const d = new Date(date);
  const [year, month] = [d.getUTCFullYear(), d.getUTCMonth() + months];
  return iso(Math.min(Date.UTC(year, month, d.getUTCDate()), Date.UTC(year, month + 1, 0)));
}

/** The month of a date as weeks, with null for the days of other months. */
export function weeksOf(date: string, firstWeekday: number): (string | null)[][] {
  const first = firstOfMonth(date);
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, i) => {
      const cell = addDays(startOfWeek(first, firstWeekday), week * 7 + i);
      return firstOfMonth(cell) === first ? cell : null;
    }),
  ).filter((week) => week.some(Boolean));
}

export const hasNight = (ranges: Calendar["taken"], date: string) => ranges.some((r) => r.from <= date && date < r.to);

/** The shortest and the longest stay that the server allows from a day, if it allows any. */
export function staysFrom({ today, lengths }: Pick<Calendar, "today" | "lengths">, checkIn: string) {
  const [shortest = 0, longest = 0] = lengths[nightsBetween(today, checkIn)] ?? [];
  return shortest > 0 ? { shortest, longest } : undefined;
}
