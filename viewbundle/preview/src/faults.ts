// What real chats are known to do to tool calls, done here on request.
import type { CallToolResult } from "@modelcontextprotocol/client";
import { say } from "../../src/words.ts";
import type { Call, Server } from "./server.ts";
import type { Fault, Switches } from "./switches.ts";

/** How a tool call ended: with a result, or with the reason that it has none. */
export type Outcome = { result: CallToolResult } | { cancelled: string };

/** The faults that act while a view starts. Switching one restarts the views, to show it at once. */
export const startupFaults: Fault[] = [
  "strippedResult",
  "errorResult",
  "cancelledCall",
  "silent",
  "reload",
  "blockedImages",
  "noContext",
  "scriptsOnly",
];

/** Returns how the model's call ends under the chosen faults. */
export function spoil(outcome: Outcome | undefined, { fault }: Switches): Outcome | undefined {
  if (!outcome) return undefined;
  if (fault.includes("cancelledCall")) return { cancelled: say("demo.simulatedCancel") };
  if (fault.includes("errorResult")) {
    const text = say("demo.simulatedError");
    const _meta = { "storefront-mcp/refusal": { code: "internal", message: text } };
    return { result: { isError: true, content: [{ type: "text", text }], _meta } };
  }
  return outcome;
}

/** The way from the page to the server, with the faults that delay or lose calls. */
export class Line {
  readonly server: Server;
  #switches: Switches;
  #delayed: (() => void)[] = [];

  constructor(server: Server, switches: Switches) {
    this.server = server;
    this.#switches = switches;
  }

  /** Takes the current switches. Calls that are being delayed go on as soon as that fault is off. */
  follow(switches: Switches): void {
    this.#switches = switches;
    if (!this.#has("slowCalls")) for (const release of this.#delayed.splice(0)) release();
  }

  async modelCall(call: Call): Promise<Outcome> {
    await this.#delay();
    try {
      return { result: await this.server.call("model", call) };
    } catch (error) {
      return { cancelled: String(error) };
    }
  }

  async viewCall(call: Call, signal: AbortSignal): Promise<CallToolResult> {
    await this.#delay();
    if (this.#has("failedCalls")) throw new Error(say("demo.simulatedError"));
    const result = await this.server.call("app", call, signal);
    return this.#has("strippedResult") ? { ...result, _meta: undefined } : result;
  }

  #has(fault: Fault): boolean {
    return this.#switches.fault.includes(fault);
  }

  async #delay(): Promise<void> {
    if (!this.#has("slowCalls")) return;
    await new Promise<void>((release) => {
      this.#delayed.push(release);
      setTimeout(release, this.#switches.delay);
    });
  }
}
