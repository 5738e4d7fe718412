import { liveBooking } from "../host/hold.ts";
import { described, named, useShare } from "../host/share.ts";
import { AreaMap } from "../map/AreaMap.tsx";
import { Amenities, Passage, Policies } from "../parts/About.tsx";
import { Button } from "../parts/Button.tsx";
import { Gallery } from "../parts/Gallery.tsx";
import { Headline, Size } from "../parts/Headline.tsx";
import { Alert, Notes, notesOf } from "../parts/messages.tsx";
import { Screen } from "../parts/Screen.tsx";
import { StayPanel } from "../parts/StayPanel.tsx";
import type { ScreenProps } from "../routes.ts";
import { useStay } from "../shop/useStay.ts";
import { useTool } from "../shop/useTool.ts";
import { partyOf, type Trip } from "../trip.ts";
import type { Listing } from "../types.ts";
import { say } from "../words.ts";
import { Reserve } from "./Reserve.tsx";
import { Problem } from "./Start.tsx";

export function Detail({ route: { id, trip, card, window }, nav }: ScreenProps<"detail">) {
  const stay = useStay(id, trip, card?.checkIn ? card.total : undefined);
  const { detail, calendar, quote, offer } = stay;
  const content = useTool("get_listing_content", { id });
  const { checkIn, checkOut, nights } = window ?? {};
  const flexible = useTool("get_listing_detail", window && { id, checkIn, checkOut, nights, ...partyOf(trip) });
  const { data } = detail;
  const listing: Listing | undefined = data?.listing ?? card;
  const price = quote ? `, ${quote.estimate ? "estimated " : ""}total ${quote.total} ${quote.currency}` : "";
  const example = stay.isExample ? " (example dates, not chosen by them)" : "";
  useShare(listing && `the listing ${named(listing)}${described(stay.trip)}${price}${example}`);

  if (detail.refusal?.code === "unknownListing")
    return <Problem heading={say("view.gone")} message={say("view.goneAdvice")} back={nav.back} />;

  const retry =
    stay.retry &&
    (() => {
      stay.retry?.();
      content.recheck();
    });
  const change = (trip: Trip) => nav.replace({ screen: "detail", id, trip, window });
  const openBooking = (bookingId: string) => nav.push({ screen: "booking", bookingId });
  const booking = liveBooking();
  const own =
    booking?.listing.id === id && (booking.checkout !== "request" || booking.exclusive)
      ? [{ from: booking.checkIn, to: booking.checkOut }]
      : [];
  const isOwn =
    !quote &&
    own.some(
      ({ from, to }) => offer?.problemCode === "taken" && from < (offer.checkOut ?? "") && (offer.checkIn ?? "") < to,
    );
  const texts = { ...listing, ...content.data };
  return (
    <Screen name="detail" busy={detail.pending || calendar.pending} back={nav.back}>
      <div class="detail">
        <Headline title={texts.title ?? say(detail.error ? "view.failed" : "view.loading")} listing={listing} />
        <Gallery id={id} photos={content.data?.photos ?? (listing?.photo ? [listing.photo] : [])} />
        {data ? (
          <StayPanel
            stay={{ ...stay, retry }}
            wanted={trip}
            own={own}
            excuse={isOwn ? say("view.yourNights") : undefined}
            cheapest={flexible.current ? flexible.data?.cheapestDates : undefined}
            onChange={change}
          >
            {booking && isOwn ? (
              <Button kind="primary" focus="reserve" onClick={() => openBooking(booking.bookingId)}>
                {say("view.seeBooking")}
              </Button>
            ) : (
              <Reserve id={id} stay={stay} onChosen={() => change(stay.trip)} onBooking={openBooking} />
            )}
          </StayPanel>
        ) : (
          <div class="panel waiting">
            <Alert message={detail.error} retry={retry} />
          </div>
        )}
        <div class="about">
          {listing && <Size listing={listing} />}
          {data && (
            <>
              <Passage heading={say("view.about")} text={texts.description} />
              <Policies listing={data.listing} content={content.data} currency={data.currency} />
              <Amenities listing={data.listing} content={content.data} />
              <Passage heading={say("view.area")} text={texts.areaDescription} />
              <AreaMap id={id} />
              <Notes notes={notesOf(offer)} />
            </>
          )}
        </div>
      </div>
    </Screen>
  );
}
