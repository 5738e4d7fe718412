// The way to the shop through the chat.
import { fingerprint, type Transport } from "../shop/tools.ts";
import type { Arguments } from "../types.ts";
import { app } from "./app.ts";
import { applyBrand } from "./appearance.ts";

/** A server that sleeps when idle takes up to a minute to wake. */
const timeout = 90_000;
const recentCalls: string[] = [];

/** Some hosts announce the view's own calls to it as if the model had made them. */
export const isOwnCall = (args: Arguments) => recentCalls.includes(fingerprint(args));

export const throughHost: Transport = async (name, args) => {
  const sent = fingerprint(args);
  recentCalls.push(sent);
  try {
    const result = await app.callServerTool({ name, arguments: args }, { timeout });
    applyBrand(result.structuredContent ?? {});
    return result;
  } finally {
    setTimeout(() => recentCalls.splice(recentCalls.indexOf(sent), 1), 1000);
  }
};
