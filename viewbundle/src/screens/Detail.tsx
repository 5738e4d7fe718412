import { joined } from "../format.ts";
import { described, named, useShare } from "../host/share.ts";
import { useTool } from "../host/useTool.ts";
import { About } from "../parts/About.tsx";
import { Rating } from "../parts/facts.tsx";
import { Gallery } from "../parts/Gallery.tsx";
import { Alert, Notes } from "../parts/messages.tsx";
import { Screen } from "../parts/Screen.tsx";
import { StayPanel } from "../parts/StayPanel.tsx";
import { type ScreenProps, tripOf } from "../routes.ts";
import type { Listing } from "../types.ts";
import { count, say } from "../words.ts";

export function Detail({ route, nav }: ScreenProps<"detail">) {
  const { id, trip } = route;
  const detail = useTool("get_listing_detail", { id, ...trip });
  const calendar = useTool("get_listing_calendar", { id, ...trip });
  const content = useTool("get_listing_content", { id });
  const retry = () => {
    for (const reading of [detail, calendar, content]) if (reading.error) reading.refresh();
  };
  const { data } = detail;
  const listing: Listing | undefined = data?.listing ?? route.card;
  const example = trip.checkIn ? undefined : calendar.data?.example;
  const quote = trip.checkIn ? detail.current && data?.quote : example?.quote;
  const stay = described({ ...trip, ...example }) + (quote ? `, total ${quote.total} ${quote.currency}` : "");
  useShare(listing && `the listing ${named(listing)}${stay}${example ? " (example dates, not chosen by them)" : ""}`);

  return (
    <Screen name="detail" busy={detail.pending || calendar.pending} back={nav.back}>
      <div class="headline">
        <h1 tabIndex={-1}>{listing?.title ?? (detail.error ? say("view.failed") : say("view.loading"))}</h1>
        {listing && (
          <p>
            <span class="place">{joined(...new Set([listing.neighborhood, listing.borough, listing.city]))}</span>
            <Rating listing={listing} spelled />
          </p>
        )}
      </div>
      <div class="detail">
        <div>
          <Gallery id={id} photos={content.data?.photos ?? (listing?.photo ? [listing.photo] : [])} />
          {listing && <Size listing={listing} />}
        </div>
        {data ? (
          <StayPanel
            data={data}
            trip={trip}
            example={example}
            detail={detail}
            calendar={calendar}
            retry={retry}
            onChange={(trip) => nav.replace({ ...route, trip: tripOf(trip) })}
            onHeld={({ bookingId }) => nav.push({ screen: "booking", bookingId })}
          />
        ) : (
          <div class="panel waiting">
            <Alert message={detail.error} retry={retry} />
          </div>
        )}
        {data && (
          <div>
            <About listing={data.listing} content={content.data} />
            <Notes notes={data.travellerNotes ?? data.notes} />
          </div>
        )}
      </div>
    </Screen>
  );
}

function Size({ listing: { type, guests, bedrooms, beds, bathrooms } }: { listing: Listing }) {
  const facts = [
    type && say(`type.${type}`),
    guests && count("count.guests", guests),
    bedrooms && count("count.bedrooms", bedrooms),
    beds && count("count.beds", beds),
    bathrooms && count("count.bathrooms", bathrooms),
  ].filter(Boolean);
  return (
    <ul class="size">
      {facts.map((fact) => (
        <li key={fact}>{fact}</li>
      ))}
    </ul>
  );
}
