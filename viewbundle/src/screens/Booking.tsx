import { useEffect, useState } from "preact/hooks";
import { date, joined } from "../format.ts";
import { release } from "../host/hold.ts";
import { noteBooking, useShare } from "../host/share.ts";
import { type Reading, useTool } from "../host/useTool.ts";
import { Button } from "../parts/Button.tsx";
import { Countdown } from "../parts/Countdown.tsx";
import { QuoteLines } from "../parts/facts.tsx";
import { Icon } from "../parts/Icon.tsx";
import { Alert } from "../parts/messages.tsx";
import { Outlink } from "../parts/Outlink.tsx";
import { Picture } from "../parts/Picture.tsx";
import { Screen } from "../parts/Screen.tsx";
import type { ScreenProps } from "../routes.ts";
import type { Booking as BookingResult } from "../types.ts";
import { count, say } from "../words.ts";

const pollInterval = 2000;

/** Asks again while the booking is held, since the payment happens on another page. Returns whether asking fails. */
function useWatch({ data, pending, error, refresh }: Reading<"get_booking">, paused: boolean): boolean {
  const [failing, setFailing] = useState(false);
  const watching = data?.status === "held" && !pending && !paused;
  useEffect(() => {
    if (!watching) return;
    setFailing(!!error);
    const ask = () => document.hidden || refresh();
    const timer = setInterval(ask, pollInterval);
    document.addEventListener("visibilitychange", ask);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", ask);
    };
  }, [watching, error, data]);
  return failing;
}

export function Booking({ route: { bookingId }, nav }: ScreenProps<"booking">) {
  const reading = useTool("get_booking", { bookingId });
  const [releasing, setReleasing] = useState<"pending" | "failed">();
  const failing = useWatch(reading, releasing === "pending");
  const photo = useTool("get_listing_content", reading.data && { id: reading.data.listing.id }).data?.photos[0];
  const booking = reading.data;
  const status = booking?.status;
  if (booking) noteBooking(booking);
  useShare(booking && "the summary of their booking");

  async function releaseAndLeave() {
    setReleasing("pending");
    try {
      const after = await release(bookingId);
      noteBooking(after);
      setReleasing(undefined);
      // If the payment got there first, the traveller should see that.
      if (after.status === "confirmed") reading.refresh();
      else nav.back?.();
    } catch {
      setReleasing("failed");
    }
  }

  function back() {
    if (releasing === "pending") return;
    if (status === "held" && !releasing) releaseAndLeave();
    // The dates of a confirmed booking would only come back as taken.
    else if (status === "confirmed")
      nav.back?.((r) => (r.screen === "detail" ? { ...r, trip: { guests: r.trip.guests } } : r));
    else nav.back?.();
  }

  if (!booking) {
    return (
      <Screen
        name="booking"
        busy={reading.pending}
        back={back}
        heading={reading.error ? say("view.failed") : say("view.loading")}
      >
        <Alert message={reading.error} retry={reading.refresh} />
      </Screen>
    );
  }

  const held = status === "held";
  const heading = {
    held: say("view.held"),
    confirmed: say("view.confirmed"),
    cancelled: say("view.released"),
    expired: say("view.expired"),
  }[booking.status];
  return (
    <Screen name="booking" busy={releasing === "pending"} back={back}>
      <Alert message={held && releasing === "failed" ? say("view.notReleased") : undefined} retry={releaseAndLeave} />
      <div class="ticket" data-status={status}>
        <div class="ticket-head">
          <h1 tabIndex={-1} aria-live="polite">
            {status === "confirmed" && <Icon name="other" />}
            {heading}
          </h1>
          {held ? (
            <Countdown until={reading.receivedAt + booking.secondsLeft * 1000} />
          ) : (
            <p>{status === "confirmed" ? say("view.paid") : say("view.ended")}</p>
          )}
        </div>
        <Summary booking={booking} photo={photo} />
        <div class="ticket-pay">
          <QuoteLines quote={booking.quote} />
          {held && (
            <>
              <Outlink url={booking.payUrl} label={say("view.pay")} />
              <p class="fine" role="status">
                {say("view.simulated")} {failing ? say("view.cannotCheck") : say("view.waiting")}{" "}
                {say("view.backReleases")}
              </p>
            </>
          )}
          {!held && status !== "confirmed" && (
            <Button kind="primary" onClick={back}>
              {say("view.chooseAgain")}
            </Button>
          )}
        </div>
      </div>
    </Screen>
  );
}

function Summary({
  booking: { listing, checkIn, checkOut, guests, quote },
  photo,
}: {
  booking: BookingResult;
  photo?: string;
}) {
  return (
    <div class="ticket-stay">
      <Picture id={listing.id} photo={photo} />
      <div>
        <p class="place">{listing.neighborhood}</p>
        <h2>{listing.title}</h2>
        <p>{joined(count("count.nights", quote.nights), count("count.guests", guests))}</p>
      </div>
      <dl class="terms">
        <div>
          <dt>{say("view.checkIn")}</dt>
          <dd>{date(checkIn)}</dd>
        </div>
        <div>
          <dt>{say("view.checkOut")}</dt>
          <dd>{date(checkOut)}</dd>
        </div>
      </dl>
    </div>
  );
}
