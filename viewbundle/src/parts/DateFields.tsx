import { useRef } from "preact/hooks";
import { staysFrom } from "../dates.ts";
import { date } from "../format.ts";
import type { Stay } from "../shop/useStay.ts";
import type { Trip } from "../trip.ts";
import type { Calendar } from "../types.ts";
import { say } from "../words.ts";
import { DatePicker } from "./DatePicker.tsx";
import { useEscape } from "./focus.ts";
import { Icon } from "./Icon.tsx";

interface Props {
  stay: Stay;
  own?: Calendar["taken"];
  onChange(dates: Trip): void;
}

/** The stay's two dates, which open its picker. */
export function DateFields({ stay: { trip, calendar, picking, setPicking }, own, onChange }: Props) {
  const opener = useRef<HTMLButtonElement>(null);
  // An arrival is forgotten if it stops being possible before its departure is chosen.
  const arrival = picking?.arrival && calendar.data && staysFrom(calendar.data, picking.arrival) && picking.arrival;
  const { checkIn, checkOut }: Trip = picking?.cleared ? { checkIn: arrival || undefined } : trip;

  function close() {
    setPicking(undefined);
    opener.current?.focus();
  }
  useEscape(picking && close);

  const field = (label: string, day?: string) => (
    <span>
      <small>{label}</small> <b>{day ? date(day) : say("view.choose")}</b>{" "}
    </span>
  );

  return (
    <>
      <button
        ref={opener}
        type="button"
        class="dates"
        data-open="dates"
        data-focus="dates"
        aria-expanded={!!picking}
        onClick={picking ? close : () => setPicking({})}
      >
        {field(say("view.checkIn"), checkIn)}
        {field(say("view.checkOut"), checkOut)}
        <Icon name={picking ? "close" : "calendar"} />
      </button>
      {picking && !calendar.data && <p class="prompt">{say(calendar.error ? "view.noCalendar" : "view.loading")}</p>}
      {picking && calendar.data && (
        <DatePicker
          calendar={calendar.data}
          checkIn={checkIn}
          checkOut={checkOut}
          own={own}
          onArrive={(arrival) => setPicking({ cleared: true, arrival })}
          onStay={(checkIn, checkOut) => {
            close();
            onChange({ checkIn, checkOut });
          }}
        />
      )}
    </>
  );
}
