// What the host says of a listing. The detail's clipped copy serves until the whole content arrives.
import { useState } from "preact/hooks";
import { money, percent } from "../format.ts";
import type { Content, Listing } from "../types.ts";
import { count, say } from "../words.ts";
import { Button } from "./Button.tsx";
import { Terms } from "./facts.tsx";
import { Icon, iconNamed } from "./Icon.tsx";

interface Props {
  listing: Listing;
  content?: Content;
}

const shortText = 480;
const fewAmenities = 10;

/** A heading over the host's own words, folded if they are long. */
export function Passage({ heading, text, minor }: { heading: string; text?: string; minor?: boolean }) {
  const [whole, setWhole] = useState(false);
  if (!text) return null;
  const long = text.length > shortText;
  return (
    <section>
      {minor ? <h3>{heading}</h3> : <h2>{heading}</h2>}
      <p class="description">{long && !whole ? text.slice(0, shortText - 80).replace(/\s+\S*$|$/, "…") : text}</p>
      {long && (
        <Button kind="link" expanded={whole} onClick={() => setWhole(!whole)}>
          {say(whole ? "view.showLess" : "view.readAll")}
        </Button>
      )}
    </section>
  );
}

/** All that a traveller should know before booking. */
export function Policies({ listing, content, currency }: Props & { currency: string }) {
  const { minNights = 1, maxNights = 365, deposit, weeklyDiscount, monthlyDiscount } = listing;
  const { houseRules, cancellationPolicy } = { ...listing, ...content };
  const terms = Object.entries({
    [say("view.checkInTime")]: listing.checkInTime,
    [say("view.checkOutTime")]: listing.checkOutTime,
    [say("view.minStay")]: minNights > 1 && count("count.nights", minNights),
    [say("view.maxStay")]: maxNights < 365 && count("count.nights", maxNights),
    [say("view.deposit")]: deposit && money(deposit, currency),
    [say("view.weekly")]: weeklyDiscount && percent(weeklyDiscount),
    [say("view.monthly")]: monthlyDiscount && percent(monthlyDiscount),
    [say("view.host")]: listing.host?.name,
    [say("view.license")]: listing.license,
  }).filter(([, value]) => value);
  if (terms.length === 0 && !listing.arrivalRules && !houseRules && !cancellationPolicy) return null;
  return (
    <section class="policies">
      <h2>{say("view.policies")}</h2>
      <Terms terms={terms} />
      {listing.arrivalRules && <p class="description">{listing.arrivalRules.join(" ")}</p>}
      <Passage minor heading={say("view.cancellation")} text={cancellationPolicy} />
      <Passage minor heading={say("view.houseRules")} text={houseRules} />
    </section>
  );
}

/** What a listing has, and what its host says that it has not. */
export function Amenities({ listing, content }: Props) {
  const [whole, setWhole] = useState(false);
  const offered = content?.amenities ?? listing.amenities?.map((label) => ({ label, icon: "other" })) ?? [];
  const lacks = content?.lacks ?? [];
  const many = offered.length > fewAmenities + 2;
  const list = (amenities: typeof offered, kind = "") => (
    <ul class={`amenities ${kind}`}>
      {amenities.map(({ label, icon }) => (
        <li key={label}>
          <Icon name={kind ? "close" : iconNamed(icon)} />
          <span>{label}</span>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {offered.length > 0 && (
        <section>
          <h2>{say("view.amenities")}</h2>
          {list(many && !whole ? offered.slice(0, fewAmenities) : offered)}
          {many && (
            <Button kind="link" expanded={whole} onClick={() => setWhole(!whole)}>
              {whole ? say("view.showLess") : count("view.showAll", offered.length)}
            </Button>
          )}
        </section>
      )}
      {lacks.length > 0 && (
        <section>
          <h3>{say("view.lacks")}</h3>
          {list(lacks, "lacks")}
        </section>
      )}
    </>
  );
}
