// The sandbox proxy of the MCP Apps spec. It runs on an origin other than the chat's, loads the view under the
// policy that its resource declares, and passes messages between the two.
import type { McpUiSandboxResourceReadyNotification } from "@modelcontextprotocol/ext-apps/app-bridge";
import { contentSecurityPolicy } from "./csp.ts";

const reserved = "ui/notifications/sandbox-";
const view = document.createElement("iframe");

function load({ html, csp, sandbox }: McpUiSandboxResourceReadyNotification["params"]) {
  // A srcdoc frame inherits this document's policy, so the view's HTML needs no rewriting.
  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = contentSecurityPolicy(csp);
  document.head.append(policy);

  view.title = "MCP App";
  view.sandbox.value = sandbox ?? "allow-scripts allow-same-origin allow-forms";
  view.srcdoc = html;
  document.body.append(view);
}

// The server lets only the chat frame this page, and the view's origin may be opaque: hence checks on the source
// window, and "*" as the target.
window.addEventListener("message", ({ source, data }) => {
  const method = String(data?.method);
  if (source === parent && method === `${reserved}resource-ready` && !view.isConnected) load(data.params);
  else if (method.startsWith(reserved)) return;
  else if (source === parent) view.contentWindow?.postMessage(data, "*");
  else if (source === view.contentWindow) parent.postMessage(data, "*");
});

// The chat can give the focus only to this frame. A browser lets it move on once it has arrived.
window.addEventListener("focus", () => setTimeout(() => document.hasFocus() && view.contentWindow?.focus()));

parent.postMessage({ jsonrpc: "2.0", method: `${reserved}proxy-ready`, params: {} }, "*");
