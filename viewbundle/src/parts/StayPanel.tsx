import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { dateRange, money } from "../format.ts";
import { ignore } from "../host/app.ts";
import { hold, release } from "../host/hold.ts";
import { explain, fingerprint, Refusal } from "../host/tools.ts";
import type { Reading } from "../host/useTool.ts";
import { tripOf } from "../routes.ts";
import type { Booking, Calendar, DetailResult, Trip } from "../types.ts";
import { say } from "../words.ts";
import { Button } from "./Button.tsx";
import { Availability, Price, QuoteLines } from "./facts.tsx";
import { Alert } from "./messages.tsx";
import { Outlink } from "./Outlink.tsx";
import { StayFields } from "./StayFields.tsx";

interface Props {
  data: DetailResult;
  trip: Trip;
  /** The stay on offer until the traveller chooses dates. */
  example: Calendar["example"];
  detail: Reading<"get_listing_detail">;
  calendar: Reading<"get_listing_calendar">;
  /** Repeats every read of the screen that failed. */
  retry(): void;
  onChange(trip: Trip): void;
  onHeld(booking: Booking): void;
}

/** Dates, guests, the server's quote for them, and "Reservar". */
export function StayPanel({ data, trip, example, detail, calendar, retry, onChange, onHeld }: Props) {
  const { listing, currency } = data;
  const [arrival, setArrival] = useState<string>();
  const [holding, setHolding] = useState(false);
  const [failure, setFailure] = useState<{ about: string; message: string; refused: boolean }>();

  const { checkIn, checkOut } = example ?? trip;
  const stay = { checkIn, checkOut, guests: trip.guests };
  const offer = example ?? data;
  const current = example ? calendar.current : detail.current;
  const about = fingerprint(trip);
  const failed = failure?.about === about ? failure : undefined;
  const problem = detail.current && !detail.pending ? data.problem : undefined;
  const refused = problem ?? (failed?.refused ? failed.message : undefined);
  const nearest = (refused && (data.nearestDates ?? (calendar.current && calendar.data?.nearestDates))) || [];
  const bookable = !arrival && !problem && nearest.length === 0;
  const unread = detail.error ?? calendar.error;

  // The stay on screen, or nothing once the screen is gone.
  const showing = useRef<string | undefined>(about);
  useLayoutEffect(() => {
    showing.current = about;
    return () => {
      showing.current = undefined;
    };
  }, [about]);

  function choose(dates: Trip) {
    // The button pressed is about to go, and the field shows what it chose.
    document.querySelector<HTMLElement>('[data-open="dates"]')?.focus();
    onChange({ ...trip, ...dates });
  }

  const writing = useRef(false);
  async function reserve() {
    if (writing.current) return;
    writing.current = true;
    setHolding(true);
    setFailure(undefined);
    try {
      const booking = await hold({ id: listing.id, ...stay });
      if (showing.current === about) onHeld(booking);
      else release(booking.bookingId).catch(ignore);
    } catch (error) {
      const refused = error instanceof Refusal;
      // After a lost reply the dates may be held for this very traveller, and must not be shown as taken.
      if (refused && showing.current === about) {
        // Example dates become the traveller's own, so that the nearest free ones are found for them.
        onChange(stay);
        calendar.refresh();
        detail.refresh();
      }
      setFailure({ about: refused ? fingerprint(tripOf(stay)) : about, message: explain(error), refused });
    }
    writing.current = false;
    setHolding(false);
  }

  return (
    <section class="panel" aria-label={say("view.yourStay")}>
      <p class="panel-price">
        <Price amount={listing.pricePerNight} currency={currency} per={say("view.perNight")} />
        {!data.checkIn && (
          <span>
            {say("view.baseRate")}{" "}
            {!!listing.cleaningFee && say("view.cleaning", { fee: money(listing.cleaningFee, currency) })}
          </span>
        )}
      </p>
      {example && <p class="example">{say("view.example")}</p>}
      <StayFields
        trip={stay}
        capacity={listing.guests}
        calendar={calendar.data}
        arrival={arrival}
        onArrive={setArrival}
        onChange={(change) => onChange({ ...trip, ...change })}
      />
      <Alert message={unread} retry={retry} />
      {problem || nearest.length > 0 ? (
        <Alert message={problem ?? say("view.lost")} />
      ) : (
        !calendar.pending && <Alert message={failed?.message} retry={reserve} />
      )}
      {nearest.length > 0 && (
        <div class="options">
          <h2>{say("view.nearest")}</h2>
          {nearest.map(({ checkIn, checkOut, total }) => (
            <Button key={checkIn} kind="outline" onClick={() => choose({ checkIn, checkOut })}>
              {dateRange(checkIn, checkOut)} <span>{money(total, currency)}</span>
            </Button>
          ))}
        </div>
      )}
      <div class={current ? "offer" : "offer stale"} aria-live="polite">
        {offer.quote && !arrival && !refused && (current || !unread) && (
          <>
            <Availability state={offer.availability} />
            <QuoteLines quote={offer.quote} />
          </>
        )}
      </div>
      {data.checkout === "external" ? (
        <Outlink discreet url={bookable && current ? offer.reserveUrl : undefined} label={say("view.reserve")} />
      ) : (
        <Button kind="primary" focus="reserve" inactive={!bookable || holding} onClick={reserve}>
          {holding ? say("view.reserving") : say("view.reserve")}
        </Button>
      )}
      <p class="fine">{say(`view.${data.checkout}`)}</p>
    </section>
  );
}
