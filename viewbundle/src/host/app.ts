// The connection to the chat, and what the view may ask of it. Every feature of a host is optional.
import { App, type McpUiDisplayMode } from "@modelcontextprotocol/ext-apps";

export const app = new App(
  { name: "storefront-mcp", version: "1.0.0" },
  { availableDisplayModes: ["inline", "fullscreen"] },
);

export const ignore = () => {};

/** Resolves to whether the host opened the link. */
export const openLink = (url: string) =>
  app.openLink({ url }).then(
    (result) => !result.isError,
    () => false,
  );

let expanded = false;

function requestMode(mode: McpUiDisplayMode) {
  app.requestDisplayMode({ mode }).then((result) => {
    document.documentElement.dataset.mode = result.mode;
  }, ignore);
}

/** Asks for fullscreen where the host offers it. Hosts grant that only right after a click. */
export function expand() {
  const offered = app.getHostContext()?.availableDisplayModes?.includes("fullscreen");
  if (!offered || document.documentElement.dataset.mode === "fullscreen") return;
  expanded = true;
  requestMode("fullscreen");
}

export function leaveFullscreen() {
  if (document.documentElement.dataset.mode === "fullscreen") requestMode("inline");
  expanded = false;
}

/** Undoes expand. A fullscreen that the traveller chose is left alone. */
export function collapse() {
  if (expanded) requestMode("inline");
  expanded = false;
}
