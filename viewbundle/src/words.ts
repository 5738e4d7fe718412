// The reader's language. Its messages are the files of catalog/words, which the server puts in the page.
import { settings } from "./settings.ts";

type Folder = typeof import("../../catalog/words/messages/es/common.json") &
  typeof import("../../catalog/words/messages/es/view.json") &
  typeof import("../../catalog/words/messages/es/demo.json");

export type Key = keyof Folder;

export interface Language {
  /** What the tools take as `lang`. */
  code: string;
  locale: string;
  /** 0 is Sunday. */
  firstWeekday: number;
  /** A text, or one for each plural form. */
  messages: Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>;
}

export let language: Language;
let numbers: Intl.NumberFormat;
let plurals: Intl.PluralRules;

export function speak(chosen: Language) {
  if (chosen === language) return;
  language = chosen;
  numbers = new Intl.NumberFormat(chosen.locale, { useGrouping: "always" });
  plurals = new Intl.PluralRules(chosen.locale);
}

/** Finds a language by a tag such as "en-GB", or by a name such as "English". */
export function languageOf(tag: unknown): Language | undefined {
  const [name = ""] = String(tag).toLowerCase().split(/[-_ ]/);
  return settings().languages.find(
    ({ code, messages }) => code === name || String(messages["language.names"]).split("|").includes(name),
  );
}

/** Words a message. The value named count chooses its plural form. */
export function say(key: Key, values: Record<string, string | number> = {}): string {
  const message = language.messages[key] ?? key;
  const text = typeof message === "string" ? message : (message[plurals.select(Number(values.count))] ?? message.other);
  return (text ?? key).replace(/{(\w+)}/g, (placeholder, name: string) => {
    const value = values[name] ?? placeholder;
    return typeof value === "number" ? numbers.format(value) : value;
  });
}

export const count = (key: Key, n: number) => say(key, { count: n });

/** A message that is a list, with a bar between its items. */
export const items = (key: Key) => say(key).split("|");
