// The conversation. There is no model: a sentence goes to the search as it is, and the follow-ups are the calls that
// a model would most likely make next.

import type { McpUiHostContext } from "@modelcontextprotocol/ext-apps/app-bridge";
import { partyOf, type Trip, windowOf } from "../../src/trip.ts";
import { language, say } from "../../src/words.ts";
import type { Outcome } from "./faults.ts";
import type { Call } from "./server.ts";

/** What the person says, and the tool call that stands for a model's answer to it. */
export interface Request {
  said: string;
  call: Call;
}

export interface Turn extends Request {
  id: string;
  outcome?: Outcome;
  /** What its view asked the host to keep across reloads. */
  viewState?: McpUiHostContext["viewState"];
  /** What its view last said that it shows, once the person has moved on from the result. */
  shown?: Known;
}

export function search(sentence: string): Request {
  return { said: sentence, call: { name: "search_listings", arguments: { query: sentence } } };
}

/** Returns the request that an address starts with, if any. It throws when `args` is not JSON. */
export function firstRequest(query: URLSearchParams): Request | undefined {
  const said = query.get("q")?.trim() ?? "";
  const name = query.get("tool");
  if (name) return { said, call: { name, arguments: JSON.parse(query.get("args") ?? "{}") } };
  return said ? search(said) : undefined;
}

/** The few fields of the tools' results that the page itself reads. */
interface Known extends Trip {
  listings?: { id: string; checkIn?: string; checkOut?: string; nights?: number }[];
  understood?: { arguments: Trip };
  reserveUrl?: string;
  payUrl?: string;
}

export function known(outcome: Outcome | undefined): Known {
  return (outcome && "result" in outcome && (outcome.result.structuredContent as Known | undefined)) || {};
}

/** Returns what a person might ask next about the last listings shown and the last booking made. */
export function followUps(turns: Turn[], bookingId: string | undefined): Request[] {
  const requests: Request[] = [];
  if (bookingId)
    requests.push({ said: say("demo.askBooking"), call: { name: "get_booking", arguments: { bookingId } } });

  const shown = turns.map((turn) => turn.shown ?? known(turn.outcome)).findLast((result) => result.listings);
  const [first, ...others] = shown?.listings ?? [];
  if (!shown || !first) return requests;
  const asked = shown.understood?.arguments ?? shown;
  const stay = { checkIn: first.checkIn, checkOut: first.checkOut, nights: first.nights, ...partyOf(asked) };
  requests.push({
    said: say("demo.askDetail"),
    call: { name: "get_listing_detail", arguments: { id: first.id, ...stay } },
  });
  if (others.length > 0) {
    const ids = [first, ...others].map(({ id }) => id);
    requests.push({
      said: say("demo.askCompare"),
      call: { name: "compare_listings", arguments: { ids, ...windowOf(asked) } },
    });
  }
  if (shown.understood && !first.checkIn) {
    const dated = {
      ...shown.understood.arguments,
      nights: undefined,
      checkIn: afterNextFriday(0),
      checkOut: afterNextFriday(2),
      lang: language.code,
    };
    requests.push({ said: say("demo.askWeekend"), call: { name: "search_listings", arguments: dated } });
  }
  return requests;
}

function afterNextFriday(days: number): string {
  const now = new Date();
  const untilFriday = ((11 - now.getDay()) % 7) + 1;
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + untilFriday + days))
    .toISOString()
    .slice(0, 10);
}
