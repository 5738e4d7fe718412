import { withoutFilter } from "../filters.ts";
import { expand } from "../host/app.ts";
import { named, useShare } from "../host/share.ts";
import { useTool } from "../host/useTool.ts";
import { Button } from "../parts/Button.tsx";
import { Icon } from "../parts/Icon.tsx";
import { ListingCard } from "../parts/ListingCard.tsx";
import { Alert, Notes } from "../parts/messages.tsx";
import { Picture } from "../parts/Picture.tsx";
import { Screen, Skeleton } from "../parts/Screen.tsx";
import { detailOf, type Navigation, type Route, type ScreenProps, tripOf } from "../routes.ts";
import type { Arguments, SearchResult } from "../types.ts";
import { count, say } from "../words.ts";

const pageSize = 3;

export function Search({ route, nav }: ScreenProps<"search">) {
  const { data, current, pending, error, refresh } = useTool("search_listings", route.args);
  const search = (args: Arguments) => nav.push({ screen: "search", args });
  useShare(
    nav.moved &&
      current &&
      data &&
      `the search ${JSON.stringify(data.understood.arguments)}, with ${data.matches} matches; on screen: ${data.listings.map(named).join(", ") || "none"}`,
  );

  const heading = data
    ? data.matches > 0
      ? count("view.matches", data.matches)
      : say("view.nothing")
    : error
      ? say("view.failed")
      : say("view.loading");
  return (
    <Screen name="search" busy={pending} back={nav.back} heading={heading}>
      <Alert message={error} retry={refresh} />
      {!data && pending && <Skeleton />}
      {data && (
        <div class={!current && pending ? "stale" : undefined}>
          <ul class="chips" aria-label={say("view.filters")}>
            {data.understood.filters.map((filter) => (
              <li key={filter.label}>
                <button
                  type="button"
                  aria-label={say("view.remove", { filter: filter.label })}
                  onClick={() => search(withoutFilter(data.understood.arguments, filter))}
                >
                  <span>{filter.label}</span>
                  <Icon name="close" />
                </button>
              </li>
            ))}
            {data.understood.filters.length === 0 && <li class="line">{data.understood.summary}</li>}
          </ul>
          {data.matches > 0 ? <Matches data={data} nav={nav} /> : <Nothing data={data} search={search} />}
        </div>
      )}
    </Screen>
  );
}

function Matches({ data, nav }: { data: SearchResult; nav: Navigation }) {
  const { listings, matches, nextOffset, understood } = data;
  const { guests } = understood.arguments;
  const end = nextOffset ?? matches;
  const start = end - listings.length;
  const page = (offset: number) => nav.replace({ screen: "search", args: { ...understood.arguments, offset } });
  const open = (to: Route) => {
    expand();
    nav.push(to);
  };
  const compare = () => {
    // In a flexible search each card has its own dates, and then there is only their length in common.
    const { checkIn, checkOut, nights } = listings[0] ?? {};
    const dates = listings.every((card) => card.checkIn === checkIn) && { checkIn, checkOut };
    open({ screen: "compare", ids: listings.map((card) => card.id), trip: tripOf({ ...dates, nights, guests }) });
  };

  return (
    <>
      <div class="cards" key={listings[0]?.id}>
        {listings.map((card) => (
          <ListingCard key={card.id} card={card} currency={data.currency} onOpen={() => open(detailOf(card, guests))} />
        ))}
      </div>
      <div class="actions">
        <Button icon="map" focus="map" onClick={() => open({ screen: "map", args: understood.arguments })}>
          <span>{say("view.map")}</span>
        </Button>
        {listings.length > 1 && (
          <Button icon="compare" focus="compare" onClick={compare}>
            <span>{say("view.compare")}</span>
          </Button>
        )}
        <span class="count" aria-live="polite">
          {listings.length > 0 &&
            matches > listings.length &&
            say("view.pageOf", { first: start + 1, last: end, count: matches })}
        </span>
        {start > 0 && (
          <Button icon="left" label={say("view.previous")} onClick={() => page(Math.max(0, start - pageSize))} />
        )}
        {nextOffset !== undefined && (
          <Button kind="outline" onClick={() => page(nextOffset)}>
            {say("view.more")}
          </Button>
        )}
      </div>
      <Notes notes={data.travellerNotes ?? data.notes} />
    </>
  );
}

function Nothing({ data, search }: { data: SearchResult; search(args: Arguments): void }) {
  return (
    <div class="vacant">
      <Picture id="nothing" />
      <div class="options">
        <Notes notes={data.travellerNotes ?? data.notes} />
        {data.alternatives.length > 0 ? <h2>{say("view.tryInstead")}</h2> : <p>{say("view.tryAgain")}</p>}
        {data.alternatives.map((alternative) => (
          <Button key={alternative.label} kind="outline" onClick={() => search(alternative.arguments)}>
            {alternative.label} <span>{count("view.matches", alternative.matches)}</span>
          </Button>
        ))}
      </div>
    </div>
  );
}
