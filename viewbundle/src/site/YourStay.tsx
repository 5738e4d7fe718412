import { useState } from "preact/hooks";
import { Button } from "../parts/Button.tsx";
import { Notes, notesOf } from "../parts/messages.tsx";
import { checkoutWords, StayPanel } from "../parts/StayPanel.tsx";
import { useStay } from "../shop/useStay.ts";
import { stayOf, type Trip } from "../trip.ts";
import type { DetailResult } from "../types.ts";
import { showInAddress } from "./address.ts";

/** The view's panel. The style sheet hides the plain form once it is there, so a failure leaves that in place. */
export function YourStay({ id, cheapest, ...first }: Trip & { id: string; cheapest?: DetailResult["cheapestDates"] }) {
  const [trip, setTrip] = useState(stayOf(first));
  const [isFirst, setIsFirst] = useState(true);
  const stay = useStay(id, trip);
  const { label, remark } = checkoutWords(stay.detail.data?.checkout);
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
        <p class="fine">{remark}</p>
      </StayPanel>
      <Notes notes={notesOf(stay.offer)} />
    </>
  );
}
