import { withoutFilter } from "../filters.ts";
import { expand } from "../host/app.ts";
import { named, useShare } from "../host/share.ts";
import { Button } from "../parts/Button.tsx";
import { Chips } from "../parts/Chips.tsx";
import { ListingCard } from "../parts/ListingCard.tsx";
import { Alert, FoldedNotes, Notes, notesOf } from "../parts/messages.tsx";
import { Ornament } from "../parts/Picture.tsx";
import { Screen, Skeleton } from "../parts/Screen.tsx";
import { detailOf, type Route, type ScreenProps } from "../routes.ts";
import { useTool } from "../shop/useTool.ts";
import { windowOf } from "../trip.ts";
import type { Arguments, SearchResult } from "../types.ts";
import { count, say } from "../words.ts";

const pageSize = 3;

export function Search({ route, nav }: ScreenProps<"search">) {
  const { data: last, current, pending, error, retry } = useTool("search_listings", route.args);
  // The last cards stay while the next are on their way, but not if those never come.
  const data = current || pending ? last : undefined;
  useShare(
    nav.moved &&
      current &&
      data &&
      `the search ${JSON.stringify(data.understood.arguments)}, with ${data.matches} matches; on screen: ${data.listings.map(named).join(", ") || "none"}`,
    data && {
      understood: { arguments: data.understood.arguments },
      listings: data.listings.map(({ id, checkIn, checkOut, nights }) => ({ id, checkIn, checkOut, nights })),
    },
  );

  const notes = notesOf(data);
  const found = data && (data.matches > 0 ? count("view.matches", data.matches) : say("view.nothing"));
  return (
    <Screen name="search" busy={pending} back={nav.back} heading={found ?? say(error ? "view.failed" : "view.loading")}>
      <Alert message={error && data ? say("view.uncheckedPrices") : error} retry={retry} />
      {!data && pending && <Skeleton />}
      {data && (
        <div class={pending ? "results stale" : "results"}>
          <Chips
            understood={data.understood}
            onRemove={(filter) =>
              nav.push({ screen: "search", args: withoutFilter(data.understood.arguments, filter) })
            }
          />
          {data.matches > 0 ? (
            <Matches data={data} notes={notes} route={route} nav={nav} />
          ) : (
            <Nothing data={data} notes={notes} search={(args) => nav.push({ screen: "search", args })} />
          )}
        </div>
      )}
    </Screen>
  );
}

interface Found {
  data: SearchResult;
  notes: string[];
}

function Matches({ data, notes, route, nav }: Found & ScreenProps<"search">) {
  const { listings, matches, nextOffset } = data;
  const asked = data.understood.arguments;
  const ids = listings.map((card) => card.id);
  const end = nextOffset ?? matches;
  const start = end - listings.length;
  // Another page repeats the request as it was made, so that it gets the same notes.
  const page = (offset: number) => () => nav.replace({ ...route, args: { ...route.args, offset } });
  const open = (to: Route) => () => {
    expand();
    nav.push(to);
  };

  return (
    <>
      <FoldedNotes notes={notes} />
      <div class="cards" key={ids[0]}>
        {listings.map((card) => (
          <ListingCard key={card.id} card={card} currency={data.currency} onOpen={open(detailOf(card, asked))} />
        ))}
      </div>
      {data.alternatives.map(({ label, arguments: args }) => (
        <Button key={label} kind="link" onClick={() => nav.push({ screen: "search", args })}>
          {label}
        </Button>
      ))}
      <div class="actions">
        {!data.noMap && (
          <Button icon="map" focus="map" onClick={open({ screen: "map", args: { ...asked, offset: start } })}>
            {say("view.map")}
          </Button>
        )}
        {ids.length > 1 && (
          <Button icon="compare" focus="compare" onClick={open({ screen: "compare", ids, trip: windowOf(asked) })}>
            {say("view.compare")}
          </Button>
        )}
        <span class="count" aria-live="polite">
          {ids.length > 0 &&
            matches > ids.length &&
            say("view.pageOf", { first: start + 1, last: end, count: matches })}
        </span>
        {start > 0 && (
          <Button
            single
            icon="left"
            label={say("view.previous")}
            focus="previous"
            heir="more"
            onClick={page(Math.max(0, start - pageSize))}
          />
        )}
        {nextOffset !== undefined && (
          <Button single kind="outline" focus="more" heir="previous" onClick={page(nextOffset)}>
            {say("view.more")}
          </Button>
        )}
        {nextOffset === undefined && start > 0 && <span class="button outline gap">{say("view.more")}</span>}
      </div>
    </>
  );
}

function Nothing({ data, notes, search }: Found & { search(args: Arguments): void }) {
  return (
    <div class="vacant">
      <Ornament seed="nothing" />
      <div class="options">
        <Notes notes={notes} />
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
