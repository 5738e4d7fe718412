import type { Language } from "./words.ts";

/** What the server knows of the shop when it serves a page. It is viewbundle.Settings in Go. */
export interface Settings {
  name?: string;
  accent?: string;
  /** The shop's own comes first. */
  languages: [Language, ...Language[]];
}

let read: Settings | undefined;

export function settings(): Settings {
  read ??= JSON.parse(document.getElementById("settings")?.textContent ?? "") as Settings;
  return read;
}
