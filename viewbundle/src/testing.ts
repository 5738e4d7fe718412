// For tests, which have no server to hand them their messages.
import { readFileSync } from "node:fs";
import { speak } from "./words.ts";

export function speakFromFiles(code: string, locale: string, firstWeekday = 0) {
  const read = (name: string) => JSON.parse(readFileSync(`../catalog/words/messages/${code}/${name}.json`, "utf8"));
  speak({ code, locale, firstWeekday, messages: { ...read("common"), ...read("view") } });
}
