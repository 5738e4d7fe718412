import { useState } from "preact/hooks";
import { Button } from "../parts/Button.tsx";
import { Notes } from "../parts/messages.tsx";
import { StayPanel } from "../parts/StayPanel.tsx";
import { useStay } from "../shop/useStay.ts";
import { stayOf, type Trip } from "../trip.ts";
import type { DetailResult } from "../types.ts";
import { say } from "../words.ts";
import { showInAddress } from "./address.ts";

/** The view's panel. The style sheet hides the plain form once it is there, so a failure leaves that in place. */
export function YourStay({ id, cheapest, ...first }: Trip & { id: string; cheapest?: DetailResult["cheapestDates"] }) {
  const [trip, setTrip] = useState(stayOf(first));
  const [isFirst, setIsFirst] = useState(true);
  const stay = useStay(id, trip);
  const checkout = stay.detail.data?.checkout ?? "simulated";
  const label = say(checkout === "request" ? "view.sendRequest" : "view.reserve");
  const address = stay.quote && stay.offer?.reserveUrl;
  function change(next: Trip) {
    setTrip(next);
    setIsFirst(false);
    showInAddress(next);
    document.querySelector("#stay > .alert")?.remove();
  }
  return (
    <>
      <StayPanel stay={stay} wanted={trip} cheapest={isFirst ? cheapest : undefined} onChange={change}>
        {address ? (
          <a class="button primary" rel="nofollow" href={address}>
            {label}
          </a>
        ) : (
          <Button kind="primary" inactive onClick={() => {}}>
            {label}
          </Button>
        )}
        <p class="fine">{say(`view.${checkout}`)}</p>
      </StayPanel>
      <Notes notes={stay.offer?.travellerNotes ?? stay.offer?.notes ?? []} />
    </>
  );
}
