import type { ToolResult, Transport } from "../shop/tools.ts";

/** Calls a tool as any client does. The server is stateless, so there is no session to open first. */
export const callTool: Transport = async (name, args) => {
  const response = await fetch("/mcp", {
    method: "POST",
    headers: { "Content-Type": "application/json", Accept: "application/json, text/event-stream" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: args } }),
    signal: AbortSignal.timeout(20_000),
  });
  return ((await response.json()) as { result?: ToolResult }).result;
};
