import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  addDays,
  addMonths,
  firstOfMonth,
  hasNight,
  nightsBetween,
  startOfWeek,
  staysFrom,
  weeksOf,
} from "../dates.ts";
import { date as formatDate, joined } from "../format.ts";
import type { Calendar } from "../types.ts";
import { count, items, language, say } from "../words.ts";
import { Button } from "./Button.tsx";

interface Props {
  calendar: Calendar;
  checkIn?: string;
  /** Absent while the traveller has chosen only the arrival. */
  checkOut?: string;
  onArrive(checkIn: string): void;
  onStay(checkIn: string, checkOut: string): void;
  onClose(): void;
}

const moves: Record<string, (date: string) => string> = {
  ArrowLeft: (date) => addDays(date, -1),
  ArrowRight: (date) => addDays(date, 1),
  ArrowUp: (date) => addDays(date, -7),
  ArrowDown: (date) => addDays(date, 7),
  Home: (date) => startOfWeek(date, language.firstWeekday),
  End: (date) => addDays(startOfWeek(date, language.firstWeekday), 6),
  PageUp: (date) => addMonths(date, -1),
  PageDown: (date) => addMonths(date, 1),
};

/** One month at a time, with one stop for the Tab key and the arrows for the rest. */
export function DatePicker({ calendar, checkIn, checkOut, onArrive, onStay, onClose }: Props) {
  const { today } = calendar;
  const last = addDays(calendar.lastCheckIn, calendar.maxNights);
  const clamp = (date: string) => (date < today ? today : date > last ? last : date);
  const [cursor, setCursor] = useState(clamp(checkIn ?? today));
  const [hovered, setHovered] = useState<string>();
  const table = useRef<HTMLTableElement>(null);
  const follow = useRef(true);
  useLayoutEffect(() => {
    if (follow.current) table.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    follow.current = false;
  });

  const arrival = checkOut ? undefined : checkIn;
  const { shortest = 0, longest = 0 } = (arrival && staysFrom(calendar, arrival)) || {};
  const nightsTo = (date: string) => (arrival ? nightsBetween(arrival, date) : 0);
  const ends = (date: string) => nightsTo(date) >= Math.max(shortest, 1) && nightsTo(date) <= longest;
  const end = checkOut ?? [hovered ?? cursor].find(ends);
  const month = firstOfMonth(cursor);

  function onKeyDown(event: KeyboardEvent) {
    const to = moves[event.key]?.(cursor);
    if (event.key === "Escape") onClose();
    else if (to) {
      follow.current = true;
      setHovered(undefined);
      setCursor(clamp(to));
    } else return;
    event.preventDefault();
  }

  function day(date: string) {
    const taken = hasNight(calendar.taken, date);
    const unknown = !taken && date >= today && hasNight(calendar.unknown, date);
    const tooSoon = nightsTo(date) > 0 && nightsTo(date) < shortest;
    const usable = ends(date) || (!tooSoon && !!staysFrom(calendar, date));
    const role = date === checkIn ? say("view.checkIn") : date === checkOut && say("view.checkOut");
    const state = taken
      ? ends(date)
        ? say("view.leaveOnly")
        : !role && say("view.taken")
      : unknown && say("view.unconfirmed");
    const within = checkIn && end && date > checkIn && date <= end;
    return (
      <button
        type="button"
        class={[state === say("view.taken") && "taken", unknown && "unsure", within && "within"]
          .filter(Boolean)
          .join(" ")}
        data-date={date}
        tabIndex={date === cursor ? 0 : -1}
        aria-label={joined(formatDate(date, "view.date.full"), role, state)}
        aria-pressed={!!role}
        aria-disabled={!usable}
        aria-current={date === today ? "date" : undefined}
        onPointerEnter={() => setHovered(date)}
        onClick={() => {
          setCursor(clamp(date));
          if (arrival && ends(date)) onStay(arrival, date);
          else if (usable) onArrive(date);
        }}
      >
        {Number(date.slice(8))}
      </button>
    );
  }

  const title = formatDate(month, "view.date.month");
  const weekdays = [0, 1, 2, 3, 4, 5, 6].map((n) => (n + language.firstWeekday) % 7);
  const turn = (by: number) => () => setCursor(clamp(addMonths(cursor, by)));
  return (
    <div class="picker">
      <div class="month">
        <Button icon="left" label={say("view.previousMonth")} inactive={month <= today} onClick={turn(-1)} />
        <b aria-live="polite">{title}</b>
        <Button icon="right" label={say("view.nextMonth")} inactive={addMonths(month, 1) > last} onClick={turn(1)} />
      </div>
      <table ref={table} aria-label={title} onKeyDown={onKeyDown} onPointerLeave={() => setHovered(undefined)}>
        <thead>
          <tr>
            {weekdays.map((n) => (
              <th key={n} scope="col" abbr={items("date.weekdays")[n]}>
                {items("date.weekdaysShort")[n]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeksOf(month, language.firstWeekday).map((days, row) => (
            <tr key={row}>
              {days.map((date, column) => (
                <td key={column}>{date && day(date)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="legend">
        <span>
          <s aria-hidden="true">12</s> {say("view.taken")}
        </span>
        {calendar.unknown.length > 0 && (
          <span>
            <u aria-hidden="true">12</u> {say("view.unconfirmed")}
          </span>
        )}
      </p>
      <p class="prompt" role="status">
        {joined(
          arrival ? say("view.chooseCheckOut") : say("view.chooseCheckIn"),
          shortest > 1 && count("view.atLeast", shortest),
        )}
      </p>
    </div>
  );
}
