import { useState } from "preact/hooks";
import type { Listing, Results } from "../types.ts";
import { count, say } from "../words.ts";
import { Button } from "./Button.tsx";
import { Icon, iconNamed } from "./Icon.tsx";

const shortDescription = 480;
const fewAmenities = 10;

/** What the host says of a listing. The detail's clipped copy serves until the whole content arrives. */
export function About({ listing, content }: { listing: Listing; content?: Results["get_listing_content"] }) {
  const [wholeText, setWholeText] = useState(false);
  const [wholeList, setWholeList] = useState(false);
  const description = content?.description ?? listing.description;
  const amenities = content?.amenities ?? listing.amenities?.map((label) => ({ label, icon: "other" })) ?? [];
  const long = !!description && description.length > shortDescription;
  const many = amenities.length > fewAmenities + 2;
  const { host, minNights, maxNights = Number.POSITIVE_INFINITY, weeklyDiscount, monthlyDiscount } = listing;
  const terms = [
    [say("view.host"), host?.name],
    [say("view.minStay"), minNights && count("count.nights", minNights)],
    [say("view.maxStay"), maxNights < 365 && count("count.nights", maxNights)],
    [say("view.weekly"), weeklyDiscount && `${weeklyDiscount}%`],
    [say("view.monthly"), monthlyDiscount && `${monthlyDiscount}%`],
  ].filter(([, value]) => value);

  return (
    <div class="about">
      {description && (
        <section>
          <h2>{say("view.about")}</h2>
          <p class="description">
            {long && !wholeText ? description.slice(0, shortDescription - 80).replace(/\s+\S*$|$/, "…") : description}
          </p>
          {long && (
            <Button kind="link" expanded={wholeText} onClick={() => setWholeText(!wholeText)}>
              {wholeText ? say("view.showLess") : say("view.readAll")}
            </Button>
          )}
        </section>
      )}
      {terms.length > 0 && (
        <dl class="terms">
          {terms.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {amenities.length > 0 && (
        <section>
          <h2>{say("view.amenities")}</h2>
          <ul class="amenities">
            {(many && !wholeList ? amenities.slice(0, fewAmenities) : amenities).map(({ label, icon }) => (
              <li key={label}>
                <Icon name={iconNamed(icon)} />
                {label}
              </li>
            ))}
          </ul>
          {many && (
            <Button kind="link" expanded={wholeList} onClick={() => setWholeList(!wholeList)}>
              {wholeList ? say("view.showLess") : count("view.showAll", amenities.length)}
            </Button>
          )}
        </section>
      )}
    </div>
  );
}
