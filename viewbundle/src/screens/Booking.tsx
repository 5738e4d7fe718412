import { useLayoutEffect, useState } from "preact/hooks";
import { date, joined, moment } from "../format.ts";
import { noteBooking, release } from "../host/hold.ts";
import { useShare } from "../host/share.ts";
import { Button } from "../parts/Button.tsx";
import { Countdown } from "../parts/Countdown.tsx";
import { Terms } from "../parts/facts.tsx";
import { Icon } from "../parts/Icon.tsx";
import { Alert } from "../parts/messages.tsx";
import { Picture } from "../parts/Picture.tsx";
import { QuoteLines } from "../parts/prices.tsx";
import { Screen } from "../parts/Screen.tsx";
import type { ScreenProps } from "../routes.ts";
import { useTool, useWatch } from "../shop/useTool.ts";
import { outlookOf, stageOf } from "../stage.ts";
import { describeParty, partyOf } from "../trip.ts";
import type { Booking as BookingResult } from "../types.ts";
import { count, say } from "../words.ts";
import { Outlink } from "./Outlink.tsx";
import { Problem } from "./Start.tsx";

export function Booking({ route: { bookingId }, nav }: ScreenProps<"booking">) {
  const reading = useTool("get_booking", { bookingId });
  const booking = reading.current ? reading.data : undefined;
  const stage = booking && stageOf(booking);
  const holding = booking?.status === "held";
  const [releasing, setReleasing] = useState<"pending" | "failed">();
  const outlook = booking && outlookOf(booking);
  // All happens on other pages: paying, making an ended booking again, sending a request and answering it.
  useWatch(reading.recheck, holding ? "steady" : stage === "confirmed" || stage === "over" ? undefined : "easing");
  useLayoutEffect(() => {
    if (booking?.replacedBy) nav.replace({ screen: "booking", bookingId: booking.replacedBy });
  });
  if (booking) noteBooking(booking, reading.receivedAt);
  useShare(booking && "the summary of their booking");

  async function releaseAndLeave() {
    setReleasing("pending");
    try {
      const after = await release(bookingId);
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
    if (holding && !releasing) releaseAndLeave();
    // The dates of a confirmed booking would only come back as taken.
    else if (outlook === "won")
      nav.back?.((r) => (r.screen === "detail" ? { ...r, trip: partyOf(r.trip), card: undefined } : r));
    else nav.back?.();
  }

  if (!booking || !stage) {
    if (reading.error)
      return <Problem heading={say("view.failed")} message={reading.error} retry={reading.retry} back={back} />;
    return <Screen name="booking" busy back={back} heading={say("view.loading")} />;
  }

  return (
    <Screen name="booking" busy={reading.pending || releasing === "pending"} back={back}>
      <Alert
        message={holding && releasing === "failed" ? say("view.notReleased") : undefined}
        retry={releaseAndLeave}
      />
      <div class="ticket" data-status={stage} data-outlook={stage === "unpayable" ? "ended" : outlook}>
        <div class="ticket-head">
          <h1 tabIndex={-1} aria-live="polite">
            {outlook === "won" && <Icon name="other" />}
            {say(`view.booking.${stage}`)}
          </h1>
          {stage === "held" ? (
            <Countdown until={reading.receivedAt + booking.secondsLeft * 1000} />
          ) : (
            <p>
              {say(`view.story.${stage}`, {
                problem: booking.problem ?? "",
                until: booking.expiresAt && moment(booking.expiresAt),
              })}
            </p>
          )}
        </div>
        <Summary booking={booking} />
        <div class="ticket-pay">
          <QuoteLines quote={booking.quote} />
          {stage === "held" && (
            <>
              <Outlink url={booking.payUrl} label={say("view.pay")} />
              <p class="fine" role="status">
                {say("view.simulated")} {!booking.exclusive && say("view.rehearsal")}{" "}
                {say(reading.error ? "view.cannotCheck" : "view.waiting")} {say("view.backReleases")}
              </p>
            </>
          )}
          {stage === "not_sent" && booking.reserveUrl && (
            <Outlink url={booking.reserveUrl} label={say("view.openForm")} />
          )}
          {outlook === "open" && !holding && (
            <p class="fine" role="status">
              {say(reading.error ? "view.cannotCheckRequest" : "view.willShow")}
            </p>
          )}
          {(outlook === "ended" || stage === "unpayable") && (
            <Button kind="primary" onClick={back}>
              {say("view.chooseAgain")}
            </Button>
          )}
        </div>
      </div>
    </Screen>
  );
}

function Summary({ booking }: { booking: BookingResult }) {
  const { listing, checkIn, checkOut, quote, reference } = booking;
  const content = useTool("get_listing_content", { id: listing.id }).data;
  return (
    <div class="ticket-stay">
      <Picture id={listing.id} photo={content?.photos[0]} />
      <div>
        <p class="place">{listing.neighborhood}</p>
        <h2>{listing.title}</h2>
        <p>{joined(count("count.nights", quote.nights), describeParty(booking))}</p>
      </div>
      <Terms
        terms={[
          [say("view.checkIn"), date(checkIn)],
          [say("view.checkOut"), date(checkOut)],
          [say("view.reference"), booking.status !== "not_sent" && reference],
        ]}
      />
    </div>
  );
}
