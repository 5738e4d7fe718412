import type { ComponentChildren } from "preact";
import { dateRange, joined, money } from "../format.ts";
import type { Stay } from "../shop/useStay.ts";
import { partyOf, stayOf, type Trip } from "../trip.ts";
import type { DetailResult } from "../types.ts";
import { count, say } from "../words.ts";
import { Button } from "./Button.tsx";
import { DateFields } from "./DateFields.tsx";
import { Availability } from "./facts.tsx";
import { Alert } from "./messages.tsx";
import { PartyFields } from "./PartyFields.tsx";
import { caveats, Price, QuoteLines, stayFees } from "./prices.tsx";

interface Props {
  stay: Stay;
  /** The trip as the traveller has chosen it, which lacks the dates of an example. */
  wanted: Trip;
  /** The nights of the traveller's own booking here. */
  own?: { from: string; to: string }[];
  /** Said in place of the shop's reason why the stay cannot be had. */
  excuse?: string;
  cheapest?: DetailResult["cheapestDates"];
  onChange(trip: Trip): void;
  /** The way to book. */
  children: ComponentChildren;
}

/** The label of the button that books, and what it leads to. */
export const checkoutWords = (checkout: DetailResult["checkout"] = "simulated") => ({
  label: say(checkout === "request" ? "view.sendRequest" : "view.reserve"),
  remark: say(`view.${checkout}`),
});

/** The price, dates and party of a stay, and the shop's quote for exactly those. */
export function StayPanel({ stay, wanted, own, excuse, cheapest, onChange, children }: Props) {
  const { detail, offer, quote } = stay;
  if (!detail.data) return null;
  const { listing, currency, party } = detail.data;
  const { checkIn, checkOut, nights } = wanted;
  const problem = offer?.problem;
  const choose = (dates: Trip) => onChange(stayOf({ ...partyOf(wanted), ...dates }));
  const options = (heading: string, stays: DetailResult["nearestDates"] = []) =>
    stays.length > 0 && (
      <div class="options">
        <h2>{heading}</h2>
        {stays.map(({ checkIn, checkOut, total }) => (
          <Button key={checkIn} kind="outline" heir="dates" onClick={() => choose({ checkIn, checkOut })}>
            {dateRange(checkIn, checkOut)} <span>{`${listing.estimate ? "≈ " : ""}${money(total, currency)}`}</span>
          </Button>
        ))}
        <p class="fine">{caveats(listing)}</p>
      </div>
    );
  // While another quote is on its way, the last one keeps its room, unseen.
  const lastQuote = quote ?? (detail.pending && !detail.data.problem ? detail.data.quote : undefined);

  return (
    <section class="panel" aria-label={say("view.yourStay")}>
      <Total stay={stay} />
      {stay.isExample && !stay.picking?.cleared && <p class="example">{say("view.example")}</p>}
      <div class="fields">
        <DateFields stay={stay} own={own} onChange={choose} />
        <PartyFields
          party={stay.trip}
          matters={party}
          capacity={listing.guests}
          onChange={(party) => onChange(stayOf({ checkIn, checkOut, nights, ...party }))}
        />
      </div>
      <Alert message={excuse ?? problem} />
      {problem && !excuse && options(say("view.nearest"), offer?.nearestDates)}
      {children}
      <Alert message={stay.error} retry={stay.retry} />
      {stay.notices.map((notice) => (
        <Alert key={notice} message={notice} />
      ))}
      {lastQuote && (
        <div class={quote ? "offer" : "offer awaited"}>
          {detail.pending || detail.error ? (
            <span class="availability unchecked">{say(detail.error ? "view.unchecked" : "view.checking")}</span>
          ) : (
            <Availability state={offer?.availability} />
          )}
          <QuoteLines quote={lastQuote} />
        </div>
      )}
      {options(
        say("view.cheapest"),
        cheapest?.filter((other) => other.checkIn !== stay.trip.checkIn),
      )}
    </section>
  );
}

/** The stay's total or, with no stay to price, a night's. No amount stands over dates that it is not for. */
function Total({ stay: { offer, quote, detail, picking } }: { stay: Stay }) {
  const waiting = picking?.cleared ? "view.chooseDates" : detail.error ? "view.noPrice" : "view.pricing";
  return (
    <p class="panel-price" aria-live="polite">
      {!offer && <b>{say(waiting)}</b>}
      {offer && (
        <>
          <Price
            amount={quote?.total ?? offer.listing.pricePerNight}
            currency={offer.currency}
            per={say(quote ? "view.inAll" : "view.perNight")}
            estimate={offer.listing.estimate}
          />
          <span>
            {joined(
              quote ? count("count.nights", quote.nights) : stayFees(offer.listing, offer.currency),
              caveats(offer.listing),
            )}
          </span>
        </>
      )}
    </p>
  );
}
