// The facts of a listing that several screens show. Each is left out when it is not known.
import type { ComponentChildren } from "preact";
import { rating as formatRating } from "../format.ts";
import type { Card } from "../types.ts";
import { count, say } from "../words.ts";
import { Icon } from "./Icon.tsx";

export function Rating({ listing: { rating, reviews }, counted }: { listing: Card; counted?: boolean }) {
  if (!rating) return null;
  return (
    <span class="rating">
      <Icon name="star" />
      <span class="unseen">{say("view.rating")} </span>
      <b>{formatRating(rating)}</b>
      {!!reviews && <span class="unseen"> ({count("count.reviews", reviews)})</span>}
      {!!reviews && counted && <span aria-hidden="true">({reviews})</span>}
    </span>
  );
}

export function Availability({ state }: { state: Card["availability"] }) {
  return state ? <span class={`availability ${state}`}>{say(`view.${state}`)}</span> : null;
}

export function Terms({ terms }: { terms: [name: string, value: ComponentChildren][] }) {
  const known = terms.filter(([, value]) => value);
  if (known.length === 0) return null;
  return (
    <dl class="terms">
      {known.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
