// The facts of a listing that several screens show. Each is left out when it is not known.
import { currencyCode, rating as formatRating, money } from "../format.ts";
import type { Card, Quote } from "../types.ts";
import { count, say } from "../words.ts";
import { Icon } from "./Icon.tsx";

export function Rating({ listing: { rating, reviews }, spelled }: { listing: Card; spelled?: boolean }) {
  if (!rating) return null;
  return (
    <span class="rating">
      <Icon name="star" />
      <span class="unseen">{say("view.rating")} </span>
      <b>{formatRating(rating)}</b>
      {!!reviews && <span class={spelled ? undefined : "unseen"}> ({count("count.reviews", reviews)})</span>}
    </span>
  );
}

export function Price({ amount, currency, per }: { amount: number; currency: string; per: string }) {
  return (
    <span class="price">
      <b>{money(amount, currency)}</b> {currencyCode(currency)} {per}
    </span>
  );
}

export function Availability({ state }: { state: Card["availability"] }) {
  return state ? <span class={`availability ${state}`}>{say(`view.${state}`)}</span> : null;
}

export function QuoteLines({ quote: { lines, total, currency } }: { quote: Quote }) {
  return (
    <dl class="quote">
      {lines.map(({ label, amount }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{money(amount, currency, "column")}</dd>
        </div>
      ))}
      <div class="total">
        <dt>{say("view.total")}</dt>
        <dd>
          {money(total, currency, "column")} <small>{currencyCode(currency)}</small>
        </dd>
      </div>
    </dl>
  );
}
