import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { dateRange, distance, joined, money } from "../format.ts";
import type { Card } from "../types.ts";
import { count, say } from "../words.ts";
import { Availability, Rating } from "./facts.tsx";
import { Picture } from "./Picture.tsx";
import { caveats, Price, stayFees } from "./prices.tsx";

interface Props {
  card: Card;
  onOpen(): void;
}

/** A picture and a title that open a listing. The title is the button, so that its name is what it shows. */
export function Tile({ card, onOpen, children }: Props & { children?: ComponentChildren }) {
  const id = useId();
  const open = (event: MouseEvent) => {
    (event.currentTarget as Element).querySelector("button")?.focus({ preventScroll: true });
    onOpen();
  };
  // A browser does not scroll a row for a control that is partly in view.
  const reveal = ({ currentTarget: title }: { currentTarget: HTMLElement }) =>
    title.matches(".cards :focus-visible") &&
    title.parentElement?.scrollIntoView({ block: "nearest", inline: "start" });
  return (
    // biome-ignore lint/a11y: this only widens the pointer's target; the keyboard's click bubbles up from the button
    <div class="card" onClick={open}>
      <Picture id={card.id} photo={card.photo} />
      <button
        type="button"
        class="card-title"
        aria-describedby={children ? id : undefined}
        data-focus={card.id}
        onFocus={reveal}
      >
        <span>{card.title}</span>
      </button>
      {children && (
        <div class="card-body" id={id}>
          {children}
        </div>
      )}
    </div>
  );
}

/** A public location is good to about 100 m. */
const roughly = (km: number) => Math.max(0.1, Math.round(km * 10) / 10);

export function ListingCard({ card, currency, onOpen }: Props & { currency: string }) {
  const { checkIn, checkOut, nights, total, minNights, distanceKm } = card;
  const nightly = say("view.nightly", { amount: money(card.pricePerNight, currency) });
  const length = total && nights && joined(count("count.nights", nights), nightly);
  return (
    <Tile card={card} onOpen={onOpen}>
      <p class="card-place">
        <span class="place">{card.neighborhood}</span>
        <Rating listing={card} />
      </p>
      <p class="line">
        {joined(card.type && say(`type.${card.type}`), card.guests && count("count.guests", card.guests))}
      </p>
      <p class="why">{card.why}</p>
      <p class="card-tags">
        {checkIn && checkOut && <span class="tag">{dateRange(checkIn, checkOut)}</span>}
        {distanceKm !== undefined && <span class="tag">{distance(roughly(distanceKm))}</span>}
        {!checkIn && !!minNights && <span class="tag">{count("view.minimum", minNights)}</span>}
        {card.availability !== "available" && <Availability state={card.availability} />}
      </p>
      <Price
        amount={total ?? card.pricePerNight}
        currency={currency}
        per={say(total ? "view.inAll" : "view.perNight")}
        estimate={card.estimate}
      />
      <div class="fine">
        <p>{length || stayFees(card, currency)}</p>
        <p>{caveats(card)}</p>
      </div>
    </Tile>
  );
}
