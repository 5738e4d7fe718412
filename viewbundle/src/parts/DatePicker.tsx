import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { addDays, addMonths, firstOfMonth, hasNight, startOfWeek, staysFrom, weeksOf } from "../dates.ts";
import { date as formatDate, joined } from "../format.ts";
import { choiceOf } from "../picking.ts";
import type { Calendar } from "../types.ts";
import { count, items, language, say } from "../words.ts";
import { Button } from "./Button.tsx";

interface Props {
  calendar: Calendar;
  checkIn?: string;
  /** Absent while the traveller has chosen only the arrival. */
  checkOut?: string;
  /** The nights of the traveller's own booking. */
  own?: Calendar["taken"];
  onArrive(checkIn: string | undefined): void;
  onStay(checkIn: string, checkOut: string): void;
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

/** One month at a time, with one stop for the Tab key and the arrows for the rest. A day that is refused says why. */
export function DatePicker({ calendar, checkIn, checkOut, own = [], onArrive, onStay }: Props) {
  const { today } = calendar;
  const last = addDays(calendar.lastCheckIn, calendar.maxNights);
  const clamp = (date: string) => (date < today ? today : date > last ? last : date);
  const [aimed, setCursor] = useState(checkIn ?? today);
  const [hovered, setHovered] = useState<string>();
  const [tried, setTried] = useState<string>();
  const table = useRef<HTMLTableElement>(null);
  const follow = useRef(true);
  useLayoutEffect(() => {
    if (follow.current) table.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    follow.current = false;
  });

  const cursor = clamp(aimed);
  const month = firstOfMonth(cursor);
  const arrival = checkOut ? undefined : checkIn;
  const choice = (date: string) => choiceOf(calendar, arrival, date);
  const end = checkOut ?? [hovered ?? cursor].find((date) => choice(date).can === "end");

  function onKeyDown(event: KeyboardEvent) {
    const to = moves[event.key]?.(cursor);
    if (!to) return;
    event.preventDefault();
    follow.current = true;
    setHovered(undefined);
    setCursor(clamp(to));
  }

  function choose(date: string) {
    const { can } = choice(date);
    setCursor(date);
    setTried(can ? undefined : date);
    if (arrival && can === "end") onStay(arrival, date);
    else if (can) onArrive(date);
  }

  function day(date: string) {
    const { can, why } = choice(date);
    const role = date === checkIn ? say("view.checkIn") : date === checkOut && say("view.checkOut");
    const night = hasNight(own, date) ? "yourBooking" : hasNight(calendar.taken, date) && "taken";
    const kind = night
      ? can === "end"
        ? "leaveOnly"
        : night
      : date >= today && hasNight(calendar.unknown, date) && "unconfirmed";
    const within = checkIn && end && date > checkIn && date <= end;
    return (
      <button
        type="button"
        class={[kind, within && "within"].filter(Boolean).join(" ")}
        data-date={date}
        data-can={can}
        tabIndex={date === cursor ? 0 : -1}
        title={why}
        aria-label={joined(formatDate(date, "view.date.full"), role, kind && !role && say(`view.${kind}`))}
        aria-pressed={!!role}
        aria-disabled={!can}
        aria-current={date === today ? "date" : undefined}
        onPointerEnter={() => setHovered(date)}
        onClick={() => choose(date)}
      >
        {Number(date.slice(8))}
      </button>
    );
  }

  const title = formatDate(month, "view.date.month");
  const weekdays = [0, 1, 2, 3, 4, 5, 6].map((n) => (n + language.firstWeekday) % 7);
  const turn = (by: number) => () => setCursor(clamp(addMonths(cursor, by)));
  const shortest = (arrival && staysFrom(calendar, arrival)?.shortest) || 1;
  const refused = tried && choice(tried).why;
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
      <div role="status">
        {refused && <p class="refused-day">{refused}</p>}
        <p class="prompt">
          {joined(
            say(arrival ? "view.chooseCheckOut" : "view.chooseCheckIn"),
            shortest > 1 && count("view.atLeast", shortest),
          )}
        </p>
      </div>
      <div class="legend">
        <span>
          <s aria-hidden="true">12</s> {say("view.taken")}
        </span>
        {calendar.unknown.some((nights) => nights.from < addMonths(month, 1) && nights.to > month) && (
          <span>
            <u aria-hidden="true">12</u> {say("view.unconfirmed")}
          </span>
        )}
        {arrival && (
          <Button kind="link" heir="dates" onClick={() => onArrive(undefined)}>
            {say("view.startOver")}
          </Button>
        )}
      </div>
    </div>
  );
}
