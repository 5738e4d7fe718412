// Listens to the host, keeps the stack of screens, and draws the top one.
import { render } from "preact";
import { money } from "./format.ts";
import { app, collapse, ignore, leaveFullscreen } from "./host/app.ts";
import { applyBrand, applyContext, brand } from "./host/appearance.ts";
import { isOwnCall, throughHost } from "./host/calls.ts";
import { findOwnBooking, liveBooking } from "./host/hold.ts";
import { restore, save } from "./host/saved.ts";
import { type Opening, recovery, routesFor } from "./opening.ts";
import { Button } from "./parts/Button.tsx";
import { arrive, keepFocus, leave } from "./parts/focus.ts";
import { BarEnd } from "./parts/Screen.tsx";
import type { Navigation, Route } from "./routes.ts";
import { Start, type Trouble } from "./screens/Start.tsx";
import { View } from "./screens/View.tsx";
import { settings } from "./settings.ts";
import { call, Refusal, reachShopBy, type ToolResult } from "./shop/tools.ts";
import "./styles/index.css";
import type { Arguments } from "./types.ts";
import { language, languageOf, say, speak } from "./words.ts";

const root = document.getElementById("view") as HTMLElement;

/** How long the host may say nothing of the model's call before the view stops waiting for it. */
const longestSilence = 8000;

let input: Arguments | undefined;
let stack: Route[] = [];
let trouble: Trouble | undefined;
let moved = false;
let echo = false;
/** Counts the host's announcements, so that a recovery which one has overtaken is dropped. */
let turn = 0;
let silence: ReturnType<typeof setTimeout> | undefined;

function chooseLanguage() {
  const [own] = settings().languages;
  const asked = (input?.lang ? (languageOf(input.lang) ?? languageOf("en")) : undefined) ?? own;
  // A call in the shop's own language may only have left it unsaid, so then the chat's setting counts.
  speak(asked === own ? (languageOf(app.getHostContext()?.locale) ?? own) : asked);
  document.documentElement.lang = language.code;
  document.title = say("view.title");
}

function draw() {
  chooseLanguage();
  const route = stack.at(-1);
  const nav = route && navigation(route);
  const own = route?.screen === "booking" ? undefined : liveBooking();
  const barEnd =
    nav && own ? (
      <Button
        kind="own"
        icon="key"
        focus="own"
        onClick={() => nav.push({ screen: "booking", bookingId: own.bookingId })}
      >
        {say(own.checkout === "request" && !own.exclusive ? "view.yourRequest" : "view.yourBooking")}
      </Button>
    ) : (
      brand && <span class="brand">{brand}</span>
    );
  render(
    <BarEnd value={barEnd}>
      {nav ? <View route={route} nav={nav} /> : <Start key={turn} trouble={trouble} retry={input && recover} />}
    </BarEnd>,
    root,
  );
}

function navigation(from: Route): Navigation {
  const below = stack.at(-2);
  const move = (rest: Route[], to: Route, before?: () => void) => {
    // A screen that has been left has no say, as with the second half of a double click.
    if (stack.at(-1)?.screen !== from.screen) return;
    before?.();
    stack = [...rest, to];
    moved = true;
    if (to.screen === "search") collapse();
    save(stack, input);
    draw();
  };
  return {
    moved,
    push: (to) => move(stack, to, () => leave(stack.length)),
    replace: (to) => move(stack.slice(0, -1), to),
    back: below && ((change) => move(stack.slice(0, -2), change?.(below) ?? below, () => arrive(stack.length - 1))),
  };
}

function show(routes: Route[], problem?: Trouble) {
  clearTimeout(silence);
  turn++;
  stack = routes;
  trouble = problem;
  draw();
}

/** Returns to where the traveller was before a reload, if the view is just starting and the host kept that. */
function resume(): boolean {
  const routes = stack.length === 0 && restore(input);
  if (!routes) return false;
  moved = true;
  show(routes);
  return true;
}

function open(result: Opening): boolean {
  const routes = routesFor(result, input);
  if (routes && !resume()) show(routes);
  return routes !== undefined;
}

/** Repeats the model's call. */
async function recover() {
  if (!input) return giveUp();
  show([]);
  const mine = turn;
  const [tool, args] = recovery(input);
  try {
    const result = await call(tool, args);
    if (mine === turn) open(result);
  } catch (error) {
    if (mine === turn) show([], { error });
  }
}

function giveUp() {
  if (!resume()) show([], {});
  findOwnBooking(undefined).then(draw, ignore);
}

function awaitCall() {
  clearTimeout(silence);
  if (!input && stack.length === 0) silence = setTimeout(giveUp, longestSilence);
}

function receive(result: ToolResult) {
  if (echo) return;
  const data = (result.structuredContent ?? {}) as Opening;
  applyBrand(data);
  if (result.isError) show([], { error: new Refusal(result) });
  else if (!open(data)) recover();
  findOwnBooking(result._meta?.["storefront-mcp/holder"]).then(draw, ignore);
}

app.addEventListener("toolinputpartial", awaitCall);
app.addEventListener("toolinput", ({ arguments: args = {} }) => {
  echo = isOwnCall(args);
  if (echo) return;
  input = args;
  if (stack.length === 0) show([]);
  else draw();
});
app.addEventListener("toolresult", receive);
app.addEventListener("toolcancelled", () => stack.length === 0 && show([], { cancelled: true }));
app.addEventListener("hostcontextchanged", (context) => {
  applyContext(context);
  draw();
});
app.onteardown = () => {
  render(null, root);
  return {};
};
// What is open within a screen takes the key first.
addEventListener("keydown", (event) => event.key === "Escape" && !event.defaultPrevented && leaveFullscreen());
keepFocus();

reachShopBy(throughHost);
applyBrand({ storefront: settings() });
root.replaceChildren();
draw();
awaitCall();
app.connect().then(
  () => {
    applyContext(app.getHostContext() ?? {});
    draw();
  },
  () => show([], {}),
);
// A browser's first use of its locale data is slow, so that is got over with before there are cards to draw.
setTimeout(money, 0, 0, "USD");
