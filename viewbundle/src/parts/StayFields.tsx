import { useRef, useState } from "preact/hooks";
import { date } from "../format.ts";
import type { Calendar, Trip } from "../types.ts";
import { count, say } from "../words.ts";
import { Button } from "./Button.tsx";
import { DatePicker } from "./DatePicker.tsx";
import { Icon } from "./Icon.tsx";

interface Props {
  trip: Trip;
  capacity?: number;
  calendar?: Calendar;
  /** An arrival that has no departure yet. */
  arrival?: string;
  onArrive(arrival: string | undefined): void;
  onChange(change: Trip): void;
}

/** How far the counter goes when a listing does not state its capacity. */
const largestParty = 30;

export function StayFields({ trip, capacity = largestParty, calendar, arrival, onArrive, onChange }: Props) {
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const { checkIn, checkOut }: Trip = arrival ? { checkIn: arrival } : trip;
  const guests = trip.guests ?? 1;

  function close() {
    setOpen(false);
    onArrive(undefined);
    opener.current?.focus();
  }

  const field = (label: string, day?: string) => (
    <span>
      <small>{label}</small> <b>{day ? date(day) : say("view.choose")}</b>{" "}
    </span>
  );

  return (
    <div class="fields">
      <button
        ref={opener}
        type="button"
        class="dates"
        data-open="dates"
        aria-expanded={open}
        onClick={open ? close : () => setOpen(true)}
      >
        {field(say("view.checkIn"), checkIn)}
        {field(say("view.checkOut"), checkOut)}
        <Icon name={open ? "close" : "calendar"} />
      </button>
      {open && !calendar && <p class="prompt">{say("view.loading")}</p>}
      {open && calendar && (
        <DatePicker
          calendar={calendar}
          checkIn={checkIn}
          checkOut={checkOut}
          onArrive={onArrive}
          onClose={close}
          onStay={(checkIn, checkOut) => {
            close();
            onChange({ checkIn, checkOut });
          }}
        />
      )}
      <div class="party">
        <span aria-live="polite">
          <small>{say("view.guestsLabel")}</small> <b>{count("count.guests", guests)}</b>
        </span>
        <Button
          icon="minus"
          label={say("view.fewerGuests")}
          inactive={guests <= 1}
          onClick={() => onChange({ guests: Math.min(guests - 1, capacity) })}
        />
        <Button
          icon="plus"
          label={say("view.moreGuests")}
          inactive={guests >= capacity}
          onClick={() => onChange({ guests: guests + 1 })}
        />
      </div>
    </div>
  );
}
