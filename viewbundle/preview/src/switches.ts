// The page's switches. They live in the address's query, so a link or a test can set any of them:
//
//   theme=light|dark  lang=es|en  width=320  maxHeight=400  mode=view|text  panel=open|closed
//   fault=slowCalls,reload  delay=3000
//
// The query can also start the conversation: q=<sentence>, or tool=<name>&args=<JSON>.

import { settings } from "../../src/settings.ts";
import { languageOf } from "../../src/words.ts";

export const faults = [
  "strippedResult",
  "errorResult",
  "cancelledCall",
  "silent",
  "failedCalls",
  "slowCalls",
  "refusedLinks",
  "reload",
  "blockedImages",
  "noContext",
  "scriptsOnly",
  "inlineOnly",
] as const;

export type Fault = (typeof faults)[number];

export interface Switches {
  theme: "light" | "dark";
  /** The code of one of the shop's languages. */
  lang: string;
  /** The view's width in pixels, or 0 to fit the window. */
  width: number;
  /** The most height that the chat gives an inline view, or 0 for no limit. */
  maxHeight: number;
  /** "text" is what a chat without MCP Apps shows. */
  mode: "view" | "text";
  panel: "open" | "closed";
  fault: Fault[];
  /** How many milliseconds a slow call takes. */
  delay: number;
}

/** Reads the switches from a query. What it leaves out, or gets wrong, follows the browser. */
export function readSwitches(query: URLSearchParams): Switches {
  const oneOf = <T extends string>(name: string, values: T[]) => values.find((value) => value === query.get(name));
  const positive = (name: string) => Math.max(Number.parseInt(query.get(name) ?? "", 10) || 0, 0);
  const chosen = query.get("fault")?.split(",") ?? [];
  return {
    theme: oneOf("theme", ["light", "dark"]) ?? (matches("(prefers-color-scheme: dark)") ? "dark" : "light"),
    lang: (languageOf(query.get("lang")) ?? languageOf(navigator.language) ?? settings().languages[0]).code,
    width: positive("width"),
    maxHeight: positive("maxHeight"),
    mode: oneOf("mode", ["view", "text"]) ?? "view",
    panel: oneOf("panel", ["open", "closed"]) ?? (matches("(min-width: 1180px)") ? "open" : "closed"),
    fault: faults.filter((fault) => chosen.includes(fault)),
    delay: positive("delay") || 3000,
  };
}

/** Records changed switches in the address, so that it reopens the page as it is. */
export function saveSwitches(changes: Partial<Switches>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (String(value) === "") url.searchParams.delete(name);
    else url.searchParams.set(name, String(value));
  }
  history.replaceState(history.state, "", url);
}

export function matches(mediaQuery: string): boolean {
  return matchMedia(mediaQuery).matches;
}
