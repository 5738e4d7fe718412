// Calls to the server's tools, and the answers already received.
import type { AppEventMap } from "@modelcontextprotocol/ext-apps";
import type { Arguments, Results, Tool } from "../types.ts";
import { language, say } from "../words.ts";
import { app } from "./app.ts";
import { applyBrand } from "./appearance.ts";

export type ToolResult = AppEventMap["toolresult"];

/** The server's own explanation of why it would not do something, fit for a traveller to read. */
export class Refusal extends Error {
  readonly code: string | undefined;

  /** The text of an error is for the model. Some hosts drop the rest, and then only the fact of it is known. */
  constructor(result: ToolResult) {
    const { code, message } = (result._meta?.["storefront-mcp/refusal"] ?? {}) as { code?: string; message?: string };
    super(message ?? say("view.declined"));
    this.code = code;
  }
}

export const explain = (error: unknown) => (error instanceof Refusal ? error.message : say("view.noAnswer"));

/** Equal for equal arguments, in any order. */
export const fingerprint = (args: Arguments) => JSON.stringify(args, Object.keys(args).sort());

const timeout = 20_000;
const recentCalls: string[] = [];

/** Some hosts announce the view's own calls to it as if the model had made them. */
export const isOwnCall = (args: Arguments) => recentCalls.includes(fingerprint(args));

export async function call<T extends Tool>(name: T, args: Arguments): Promise<Results[T]> {
  const sent = fingerprint({ ...args, lang: language.code });
  recentCalls.push(sent);
  try {
    const result = await app.callServerTool({ name, arguments: JSON.parse(sent) }, { timeout });
    if (result.isError) throw new Refusal(result);
    if (!result.structuredContent) throw new Error("no structured content");
    return result.structuredContent as Results[T];
  } finally {
    setTimeout(() => recentCalls.splice(recentCalls.indexOf(sent), 1), 1000);
  }
}

export interface Answer<T extends Tool> {
  data: Results[T];
  lang: string;
  /** When it arrived, by Date.now. */
  at: number;
  outdated?: boolean;
}

const answers = new Map<string, Answer<Tool>>();

export const recall = <T extends Tool>(name: T, args: Arguments) =>
  answers.get(name + fingerprint(args)) as Answer<T> | undefined;

/** Keeps an answer, so that a screen has something to show at once. */
export function remember<T extends Tool>(name: T, args: Arguments, data: Results[T], lang = language.code) {
  if ("storefront" in data) applyBrand(data.storefront);
  const key = name + fingerprint(args);
  answers.delete(key);
  answers.set(key, { data, lang, at: Date.now() });
  // Every move of the map leaves an answer, so the oldest must go.
  for (const old of [...answers.keys()].slice(0, -50)) answers.delete(old);
}

/** After a booking changes, what was said about availability is asked again before it is trusted. */
export function outdateAnswers() {
  for (const answer of answers.values()) answer.outdated = true;
}

export const isFresh = (answer: Answer<Tool>) =>
  !answer.outdated && answer.lang === language.code && Date.now() - answer.at < 60_000;
