import { useState } from "preact/hooks";
import { dateRange, joined } from "../format.ts";
import { expand } from "../host/app.ts";
import { described, named, useShare } from "../host/share.ts";
import { useTool } from "../host/useTool.ts";
import { Button } from "../parts/Button.tsx";
import { Tile } from "../parts/ListingCard.tsx";
import { Alert, Notes } from "../parts/messages.tsx";
import { Screen, Skeleton } from "../parts/Screen.tsx";
import { detailOf, type ScreenProps } from "../routes.ts";
import type { Card, CompareResult } from "../types.ts";
import { count, say } from "../words.ts";

export function Compare({ route: { ids, trip }, nav }: ScreenProps<"compare">) {
  const { data, pending, error, refresh } = useTool("compare_listings", { ids, ...trip });
  const { checkIn, checkOut, nights, guests } = trip;
  useShare(data && `a comparison of ${data.listings.map(named).join(", ")}${described(trip)}`);
  const open = (card: Card) => {
    expand();
    nav.push({ ...detailOf(card, guests), trip });
  };

  return (
    <Screen name="compare" busy={pending} back={nav.back} heading={say("view.comparison")}>
      <Alert message={error} retry={refresh} />
      {!data && pending && <Skeleton />}
      {data && (
        <>
          <p class="line">
            {joined(
              checkIn && checkOut && dateRange(checkIn, checkOut),
              nights && count("count.nights", nights),
              guests && count("count.guests", guests),
            )}
          </p>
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
          <Notes notes={data.travellerNotes ?? data.notes} />
        </>
      )}
    </Screen>
  );
}

const fewRows = 8;

function Differences({ data: { listings, differences }, onOpen }: { data: CompareResult; onOpen(card: Card): void }) {
  const [all, setAll] = useState(false);
  const many = differences.length > fewRows + 2;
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
          {(many && !all ? differences.slice(0, fewRows) : differences).map(({ label, values, best }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {values.map((value, i) => (
                <td key={i}>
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
          ))}
        </tbody>
      </table>
      {many && (
        <Button kind="link" expanded={all} onClick={() => setAll(!all)}>
          {all ? say("view.showLess") : count("view.allDifferences", differences.length)}
        </Button>
      )}
    </>
  );
}
