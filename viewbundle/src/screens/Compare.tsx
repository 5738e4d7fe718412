import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { dateRange, joined } from "../format.ts";
import { expand } from "../host/app.ts";
import { described, named, useShare } from "../host/share.ts";
import { Button } from "../parts/Button.tsx";
import { Tile } from "../parts/ListingCard.tsx";
import { Alert, Notes, notesOf } from "../parts/messages.tsx";
import { Screen, Skeleton } from "../parts/Screen.tsx";
import { detailOf, type ScreenProps } from "../routes.ts";
import { useTool } from "../shop/useTool.ts";
import { describeParty } from "../trip.ts";
import type { Card, CompareResult } from "../types.ts";
import { count, say } from "../words.ts";

export function Compare({ route: { ids, trip }, nav }: ScreenProps<"compare">) {
  const { data: last, current, pending, error, retry } = useTool("compare_listings", { ids, ...trip });
  const data = current ? last : undefined;
  const { checkIn, checkOut, nights } = trip;
  useShare(data && `a comparison of ${data.listings.map(named).join(", ")}${described(trip)}`);
  const open = (card: Card) => {
    expand();
    nav.push(detailOf({ checkIn, checkOut, nights, ...card }, trip));
  };

  return (
    <Screen name="compare" busy={pending} back={nav.back} heading={say("view.comparison")}>
      <Alert message={error && data ? say("view.uncheckedPrices") : error} retry={retry} />
      {!data && pending && <Skeleton />}
      {data && (
        <div class={pending ? "stale" : undefined}>
          <p class="fine">
            {joined(
              checkIn && checkOut && dateRange(checkIn, checkOut),
              nights && count("count.nights", nights),
              describeParty(trip),
              data.listings.every((card) => card.withTaxes) && say("view.withTaxes"),
            )}
          </p>
          <Notes notes={notesOf(data)} />
          <Differences data={data} onOpen={open} />
          {data.shared.length > 0 && (
            <section class="shared">
              <h2>{say("view.shared")}</h2>
              <dl>
                {data.shared.map(({ label, value }) => (
                  <div key={label}>
                    <dt>{label}</dt>
                    <dd>{value}</dd>
                  </div>
                ))}
              </dl>
            </section>
          )}
        </div>
      )}
    </Screen>
  );
}

const fewRows = 8;
/** Where the headings cannot stay in view, they are repeated after this many rows. */
const rowsUnderHeading = 5;

function Differences({ data: { listings, differences }, onOpen }: { data: CompareResult; onOpen(card: Card): void }) {
  const [all, setAll] = useState(false);
  const many = differences.length > fewRows + 2;
  const rows = many && !all ? differences.slice(0, fewRows) : differences;
  return (
    <>
      <table class="comparison" style={{ "--sides": listings.length }}>
        <thead>
          <tr>
            <th scope="col">
              <h2>{say("view.differs")}</h2>
            </th>
            {listings.map((card) => (
              <th key={card.id} scope="col">
                <Tile card={card} onOpen={() => onOpen(card)} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, i) => (
            <Fragment key={row.label}>
              {i > 0 && i % rowsUnderHeading === 0 && <Reminder listings={listings} />}
              <Difference {...row} />
            </Fragment>
          ))}
        </tbody>
      </table>
      {rows.length === 0 && <p class="alike">{say("view.alike")}</p>}
      {many && (
        <Button kind="link" expanded={all} onClick={() => setAll(!all)}>
          {all ? say("view.showLess") : count("view.allDifferences", differences.length)}
        </Button>
      )}
    </>
  );
}

function Difference({ label, values, best, unstated }: CompareResult["differences"][number]) {
  return (
    <tr>
      <th scope="row">{label}</th>
      {values.map((value, i) => (
        <td key={i} class={unstated?.includes(i) ? "unstated" : undefined}>
          {i === best ? (
            <mark title={say("view.best")}>
              {value}
              <span class="unseen"> ({say("view.best")})</span>
            </mark>
          ) : (
            value
          )}
        </td>
      ))}
    </tr>
  );
}

/** The columns' titles again, for the eye alone. */
function Reminder({ listings }: { listings: Card[] }) {
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a row takes no focus
    <tr class="reminder" aria-hidden="true">
      <td />
      {listings.map(({ id, title }) => (
        <td key={id}>{title}</td>
      ))}
    </tr>
  );
}
