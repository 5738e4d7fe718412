// The button of a detail. What it books is what is on screen, or else nothing.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ignore } from "../host/app.ts";
import { hold, release } from "../host/hold.ts";
import { keep } from "../host/saved.ts";
import { Button } from "../parts/Button.tsx";
import { Alert } from "../parts/messages.tsx";
import { checkoutWords } from "../parts/StayPanel.tsx";
import { explain, fingerprint, isFinal, Refusal } from "../shop/tools.ts";
import type { Stay } from "../shop/useStay.ts";
import { say } from "../words.ts";
import { Address, useOutlink } from "./Outlink.tsx";

interface Props {
  id: string;
  stay: Stay;
  /** The traveller has taken the stay on screen as their own, though it may have been an example. */
  onChosen(): void;
  onBooking(bookingId: string): void;
}

export function Reserve({ id, stay: { trip, quote, offer, detail, calendar }, onChosen, onBooking }: Props) {
  const checkout = detail.data?.checkout ?? "simulated";
  const link = useOutlink();
  const [working, setWorking] = useState(false);
  const [failure, setFailure] = useState<{ about: string; error: unknown }>();
  const about = fingerprint(trip);

  // The stay on screen, or nothing once the screen is gone.
  const showing = useRef<string | undefined>(about);
  useLayoutEffect(() => {
    showing.current = about;
    return () => {
      showing.current = undefined;
    };
  }, [about]);

  async function holdStay(total: number) {
    try {
      const booking = await hold(id, trip, total);
      if (showing.current === about) onBooking(booking.bookingId);
      else release(booking.bookingId).catch(ignore);
    } catch (error) {
      // After a lost reply the dates may be held for this very traveller, and must not be shown as taken.
      if (error instanceof Refusal && showing.current === about) {
        calendar.recheck();
        const now = await detail.refresh();
        // The panel itself tells of a new price or a problem.
        if (!now || now.problem || now.quote?.total !== total) return;
      }
      setFailure({ about, error });
    }
  }

  /** Another site cannot be told to refuse, so the shop is asked once more before the traveller is sent there. */
  async function openCheckout(total: number) {
    const now = await detail.refresh();
    if (!now?.reserveUrl || now.quote?.total !== total) return;
    link.open(now.reserveUrl);
    // The form of a request is the shop's own page, whose outcome can be followed from here.
    if (now.bookingId) {
      keep("request", now.bookingId);
      onBooking(now.bookingId);
    }
  }

  const pressed = useRef(false);
  async function reserve() {
    if (pressed.current || !quote) return;
    pressed.current = true;
    setWorking(true);
    setFailure(undefined);
    onChosen();
    await (checkout === "simulated" ? holdStay : openCheckout)(quote.total);
    pressed.current = false;
    setWorking(false);
  }

  const error = failure?.about === about ? failure.error : undefined;
  const { label, remark } = checkoutWords(checkout);
  const busyLabel = checkout === "simulated" ? "view.reserving" : "view.checking";
  return (
    <>
      {/* A press that brings the focus back to the view also makes it check the price. */}
      <Button
        kind="primary"
        focus="reserve"
        subject={about + quote?.total}
        inactive={!quote || working}
        onClick={reserve}
      >
        {working ? say(busyLabel) : label}
      </Button>
      {!!error && <Alert message={explain(error)} retry={isFinal(error) ? undefined : reserve} />}
      {link.tried && link.tried.url === offer?.reserveUrl && <Address {...link.tried} />}
      <p class="fine">{remark}</p>
    </>
  );
}
