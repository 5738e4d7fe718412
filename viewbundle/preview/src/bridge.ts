// The host's side of one view: the official AppBridge, wired to a frame and to the page.
import type { Tool } from "@modelcontextprotocol/client";
import {
  AppBridge,
  type McpUiDisplayMode,
  type McpUiHostContext,
  type McpUiStyles,
  type McpUiUpdateModelContextRequest,
  PostMessageTransport,
} from "@modelcontextprotocol/ext-apps/app-bridge";
import { language } from "../../src/words.ts";
import type { Line, Outcome } from "./faults.ts";
import { type Call, hostInfo, textOf, type ViewResource } from "./server.ts";
import { matches, type Switches } from "./switches.ts";

export type ModelContext = McpUiUpdateModelContextRequest["params"];

/** What a view's frame shows, and whom it tells. The bridge reads it afresh at each message. */
export interface Scene {
  line: Line;
  tool: Tool;
  call: Call;
  callId: string;
  /** What the view asked the host to keep for it across reloads. */
  viewState: McpUiHostContext["viewState"];
  switches: Switches;
  displayMode: McpUiDisplayMode;
  onDisplayMode(mode: McpUiDisplayMode): void;
  onViewState(state: McpUiHostContext["viewState"]): void;
  onModelContext(context: ModelContext): void;
  onMessage(text: string): void;
  onBooking(bookingId: string): void;
}

const otherLoopbackName: Record<string, string> = { localhost: "127.0.0.1", "127.0.0.1": "localhost" };

export class Bridge {
  /** Resolves once the view has initialized and has been given the tool's input. */
  readonly ready: Promise<void>;
  readonly #bridge: AppBridge;
  readonly #frame: HTMLIFrameElement;
  readonly #scene: () => Scene;
  #initialized = false;

  constructor(frame: HTMLIFrameElement, view: ViewResource, scene: () => Scene, onHeight: (height: number) => void) {
    this.#frame = frame;
    this.#scene = scene;
    const { fault } = scene().switches;
    const csp = fault.includes("blockedImages") ? { ...view.csp, resourceDomains: [] } : view.csp;
    const sandbox = fault.includes("scriptsOnly") ? "allow-scripts" : undefined;
    const capabilities = {
      openLinks: {},
      serverTools: {},
      message: { text: {} },
      updateModelContext: { text: {}, structuredContent: {} },
      sandbox: { csp },
      viewState: fault.includes("noContext") ? undefined : { maxBytes: 16_384 },
    };
    // With no client of its own, the bridge forwards nothing by itself: each call passes the visibility check.
    const bridge = new AppBridge(null, hostInfo, capabilities, { hostContext: this.#context() });
    this.#bridge = bridge;
    this.#answerRequests();
    bridge.addEventListener("sandboxready", () => bridge.sendSandboxResourceReady({ html: view.html, csp, sandbox }));
    bridge.addEventListener("sizechange", ({ height }) => height !== undefined && onHeight(height));
    this.ready = new Promise((resolve) => {
      bridge.addEventListener("initialized", () => {
        this.#initialized = true;
        this.updateContext();
        resolve(fault.includes("silent") ? undefined : bridge.sendToolInput({ arguments: scene().call.arguments }));
      });
    });
  }

  /** Loads the sandbox proxy from this server's other loopback name or, where it has none, on an opaque origin. */
  async start(): Promise<void> {
    const proxy = this.#frame.contentWindow;
    if (!proxy) return;
    await this.#bridge.connect(new PostMessageTransport(proxy, proxy));
    const url = new URL("/preview/sandbox", location.href);
    url.hostname = otherLoopbackName[url.hostname] ?? url.hostname;
    this.#frame.sandbox.value = `allow-scripts allow-forms ${url.origin === location.origin ? "" : "allow-same-origin"}`;
    this.#frame.src = url.href;
  }

  async deliver(outcome: Outcome): Promise<void> {
    await this.ready;
    if (this.#scene().switches.fault.includes("silent")) return;
    if ("cancelled" in outcome) return this.#bridge.sendToolCancelled({ reason: outcome.cancelled });
    const { content, isError } = outcome.result;
    const stripped = this.#scene().switches.fault.includes("strippedResult");
    return this.#bridge.sendToolResult(stripped ? { content, isError } : outcome.result);
  }

  /** Tells the view what has changed in its surroundings, if anything. */
  updateContext(): void {
    if (this.#initialized) this.#bridge.setHostContext(this.#context());
  }

  /** Gives the view a moment to finish, then stops listening to it. */
  async close(): Promise<void> {
    // A view that does not answer is removed all the same.
    if (this.#initialized) await this.#bridge.teardownResource({}, { timeout: 2000 }).catch(() => {});
    this.#initialized = false;
    await this.#bridge.close();
  }

  #answerRequests(): void {
    const bridge = this.#bridge;
    const scene = this.#scene;
    bridge.oncalltool = async (call, { mcpReq }) => {
      const result = await scene().line.viewCall(call, mcpReq.signal);
      // A detail may name a booking too, but one that nobody has begun.
      const { bookingId, status } = (result.structuredContent ?? {}) as { bookingId?: string; status?: string };
      if (bookingId && status) scene().onBooking(bookingId);
      return result;
    };
    bridge.onopenlink = async ({ url }) => ({ isError: scene().switches.fault.includes("refusedLinks") || !open(url) });
    bridge.onrequestdisplaymode = async ({ mode }) => {
      const declared = bridge.getAppCapabilities()?.availableDisplayModes ?? [mode];
      if (!declared.includes(mode) || !displayModes(scene().switches).includes(mode)) {
        return { mode: scene().displayMode };
      }
      scene().onDisplayMode(mode);
      return { mode };
    };
    bridge.onupdatemodelcontext = async (context) => {
      scene().onModelContext(context);
      return {};
    };
    bridge.onsetviewstate = async ({ state }) => {
      scene().onViewState(state);
      return {};
    };
    bridge.onmessage = async ({ content }) => {
      scene().onMessage(textOf(content));
      return {};
    };
  }

  #context(): McpUiHostContext {
    const { tool, callId, viewState, switches, displayMode } = this.#scene();
    if (switches.fault.includes("noContext")) return {};
    const { clientWidth: width, clientHeight: height } = this.#frame;
    const style = getComputedStyle(document.body);
    const variables = {
      "--font-sans": style.fontFamily,
      "--color-background-primary": style.getPropertyValue("--ground"),
    };
    return {
      toolInfo: { id: callId, tool },
      viewState,
      theme: switches.theme,
      locale: language.locale,
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      styles: { variables: variables as McpUiStyles },
      displayMode,
      availableDisplayModes: displayModes(switches),
      containerDimensions:
        displayMode === "fullscreen" ? { width, height } : { width, maxHeight: switches.maxHeight || undefined },
      platform: "web",
      deviceCapabilities: { touch: matches("(any-pointer: coarse)"), hover: matches("(hover: hover)") },
    };
  }
}

export function displayModes({ fault }: Switches): McpUiDisplayMode[] {
  return fault.includes("inlineOnly") ? ["inline"] : ["inline", "fullscreen"];
}

/** Opens a web address in a tab that cannot reach back to this one, and says whether the browser let it. */
function open(url: string): boolean {
  const tab = /^https?:\/\//i.test(url) ? window.open(url) : null;
  if (tab) tab.opener = null;
  return tab !== null;
}
