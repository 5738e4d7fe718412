// Listens to the host, keeps the stack of screens, and draws the top one.
import { render } from "preact";
import { money } from "./format.ts";
import { app, collapse } from "./host/app.ts";
import { applyBrand, applyContext } from "./host/appearance.ts";
import { restore, save } from "./host/saved.ts";
import { call, explain, isOwnCall, Refusal, type ToolResult } from "./host/tools.ts";
import { type Opening, recovery, routesFor } from "./opening.ts";
import { arrive, leave } from "./parts/focus.ts";
import type { Navigation, Route } from "./routes.ts";
import { Start, type Trouble } from "./screens/Start.tsx";
import { View } from "./screens/View.tsx";
import "./styles/index.css";
import { settings } from "./settings.ts";
import type { Arguments } from "./types.ts";
import { language, languageOf, say, speak } from "./words.ts";

const root = document.getElementById("view") as HTMLElement;

let input: Arguments | undefined;
let stack: Route[] = [];
let trouble: Trouble | undefined;
let moved = false;
let echo = false;
/** Counts the host's announcements, so that a recovery which one has overtaken is dropped. */
let turn = 0;

const [shopLanguage] = settings().languages;

/** The language of the model's call, and so of its result. */
const inputLanguage = () => (input?.lang ? (languageOf(input.lang) ?? languageOf("en")) : undefined) ?? shopLanguage;

function draw() {
  // A call in the shop's own language may only have left it unsaid, so then the chat's setting counts.
  const asked = inputLanguage();
  speak(asked === shopLanguage ? (languageOf(app.getHostContext()?.locale) ?? asked) : asked);
  document.documentElement.lang = language.code;
  document.title = say("view.title");
  const route = stack.at(-1);
  const retry = input && (() => recover());
  render(
    route ? <View route={route} nav={navigation(route)} /> : <Start key={turn} trouble={trouble} retry={retry} />,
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
  turn++;
  stack = routes;
  trouble = problem;
  draw();
}

function open(result: Opening, lang: string): boolean {
  const routes = routesFor(result, input, lang);
  if (routes) show((stack.length === 0 && restore(input)) || routes);
  return routes !== undefined;
}

/** Repeats the model's call. */
async function recover() {
  if (!input) return show([], {});
  show([]);
  const mine = turn;
  const [tool, args] = recovery(input);
  try {
    const result = await call(tool, args);
    if (mine === turn) open(result, language.code);
  } catch (error) {
    if (mine === turn) show([], { message: explain(error) });
  }
}

function receive(result: ToolResult) {
  if (echo) return;
  if (result.isError) show([], { message: new Refusal(result).message });
  else if (!open((result.structuredContent ?? {}) as Opening, inputLanguage().code)) recover();
}

app.addEventListener("toolinput", ({ arguments: args = {} }) => {
  echo = isOwnCall(args);
  if (echo) return;
  input = args;
  draw();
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

applyBrand(settings());
root.replaceChildren();
draw();
app.connect().then(
  () => {
    applyContext(app.getHostContext() ?? {});
    draw();
  },
  () => show([], {}),
);
// A browser's first use of its locale data is slow, so that is got over with before there are cards to draw.
setTimeout(money, 0, 0, "USD");
