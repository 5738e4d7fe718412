import { Refusal, type Transport } from "../shop/tools.ts";

interface Reply {
  result?: {
    structuredContent?: unknown;
    isError?: boolean;
    _meta?: Record<string, { code?: string; message?: string }>;
  };
}

/** Calls a tool as any client does. The server is stateless, so there is no session to open first. */
export const callTool: Transport = async (name, args) => {
  const response = await fetch("/mcp", {
    method: "POST",
    headers: { "Content-Type": "application/json", Accept: "application/json, text/event-stream" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: args } }),
    signal: AbortSignal.timeout(20_000),
  });
  const { result } = (await response.json()) as Reply;
  if (!result) throw new Error(`${name} was not answered`);
  if (result.isError) throw new Refusal(result._meta?.["storefront-mcp/refusal"]);
  return result.structuredContent;
};
