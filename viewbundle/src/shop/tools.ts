// Calls to the shop's tools, by whatever way the page has to reach them, and the answers already received.
import type { Arguments, Results, Tool } from "../types.ts";
import { language, say } from "../words.ts";

export interface ToolResult {
  structuredContent?: unknown;
  isError?: boolean;
  _meta?: Record<string, unknown>;
}

export type Transport = (name: Tool, args: Arguments) => Promise<ToolResult | undefined>;

let transport: Transport;

export function reachShopBy(way: Transport) {
  transport = way;
}

const passingCodes = ["internal", "bookingRate", "bookingsFull", "bookingsUnavailable"];

/** The shop's own explanation of why it would not do something, fit for a traveller to read. */
export class Refusal extends Error {
  readonly code: string | undefined;

  /** Some hosts drop the code and the message, and then only the fact of it is known. */
  constructor(result: ToolResult) {
    // The result's own text is for the model, so it is never shown.
    const { code, message }: { code?: string; message?: string } = result._meta?.["storefront-mcp/refusal"] ?? {};
    super(message ?? say("view.declined"));
    this.code = code;
  }
}

/** Whether asking the same again would get the same answer. */
export const isFinal = (error: unknown) =>
  error instanceof Refusal && !!error.code && !passingCodes.includes(error.code);

export const explain = (error: unknown) => (error instanceof Refusal ? error.message : say("view.noAnswer"));

/** Equal for equal arguments, in any order. */
export const fingerprint = (args: Arguments) => JSON.stringify(args, Object.keys(args).sort());

/** Resolves to a tool's structured result. It rejects with a Refusal when the shop itself says no. */
export async function call<T extends Tool>(name: T, args: Arguments) {
  const result = await transport(name, JSON.parse(fingerprint({ ...args, lang: language.code })));
  if (result?.isError) throw new Refusal(result);
  if (!result?.structuredContent) throw new Error(`${name} was not answered`);
  return result.structuredContent as Results[T];
}

interface Answer<T extends Tool> {
  data: Results[T];
  /** When it arrived, by Date.now. */
  at: number;
}

const answers = new Map<string, Answer<Tool>>();

export const recall = <T extends Tool>(name: T, args: Arguments) =>
  answers.get(name + fingerprint(args)) as Answer<T> | undefined;

/** Keeps an answer, so that a screen has something to show while it asks again. */
export function remember<T extends Tool>(name: T, args: Arguments, data: Results[T]) {
  const key = name + fingerprint(args);
  answers.delete(key);
  answers.set(key, { data, at: Date.now() });
  // Every move of the map leaves an answer, so the oldest must go.
  for (const old of [...answers.keys()].slice(0, -50)) answers.delete(old);
}
