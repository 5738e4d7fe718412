import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useEscape } from "../../src/parts/focus.ts";
import { settings } from "../../src/settings.ts";
import { language, languageOf, say, speak } from "../../src/words.ts";
import { type Bridge, displayModes, type ModelContext } from "./bridge.ts";
import { useChat } from "./chat.ts";
import { Composer, FollowUps } from "./composer.tsx";
import { Controls } from "./controls.tsx";
import { Exchange } from "./exchange.tsx";
import { type Line, spoil } from "./faults.ts";
import { Header } from "./header.tsx";
import { Reading } from "./reading.tsx";
import { matches, type Switches, saveSwitches } from "./switches.ts";
import { followUps, type Request, search } from "./turns.ts";
import { Welcome } from "./welcome.tsx";

interface Props {
  line: Line;
  /** Requests to offer, by language. */
  examples: Record<string, string[] | null>;
  switches: Switches;
  first: Request | undefined;
}

export function Page({ line, first, ...props }: Props) {
  const [switches, setSwitches] = useState(props.switches);
  const { chat, restarts, amend, update, setFullscreen, ...actions } = useChat(line);
  const [context, setContext] = useState<ModelContext>();
  const bridges = useRef(new Set<Bridge>()).current;
  const { lang, theme, width } = switches;
  speak(languageOf(lang) ?? language);
  const name = settings().name || "storefront-mcp";
  const examples = (props.examples[lang] ?? []).map(search);
  const offersFullscreen = switches.mode === "view" && displayModes(switches).includes("fullscreen");
  const fullscreen = offersFullscreen ? chat.fullscreenId : undefined;

  const inLanguage = ({ said, call }: Request) => ({ said, call: { ...call, arguments: { lang, ...call.arguments } } });
  const ask = (request: Request) => actions.ask(inLanguage(request));
  const tearDown = () => Promise.all([...bridges].map((bridge) => bridge.close()));

  async function change(changes: Partial<Switches>) {
    if (changes.mode === "text") await tearDown();
    saveSwitches(changes);
    setSwitches((switches) => ({ ...switches, ...changes }));
  }

  async function restart() {
    await tearDown();
    actions.restart();
    setContext(undefined);
  }

  function leaveFullscreen() {
    // The button that was pressed is about to go.
    document.querySelector<HTMLElement>(".fullscreen iframe")?.focus();
    update({ fullscreenId: undefined });
  }

  function closePanel() {
    document.querySelector<HTMLElement>('[aria-controls="panel"]')?.focus();
    change({ panel: "closed" });
  }

  const panelCovers = switches.panel === "open" && matches("(max-width: 899px)");
  useEscape(panelCovers ? closePanel : !!fullscreen && leaveFullscreen);
  useLayoutEffect(() => {
    line.follow(switches);
    document.documentElement.lang = lang;
    document.documentElement.dataset.theme = theme;
    document.title = `${name} · ${say("demo.tagline")}`;
  });
  useLayoutEffect(() => void (first && !history.state && actions.ask(inLanguage(first), "replaceState")), []);

  const turns = chat.turns.map((turn) => ({ ...turn, outcome: spoil(turn.outcome, switches) }));
  const last = turns.at(-1);
  return (
    <div class="page" data-panel={switches.panel} style={width ? { "--width": `${width}px` } : {}}>
      <Header
        onLeaveFullscreen={fullscreen ? leaveFullscreen : undefined}
        name={name}
        switches={switches}
        onChange={change}
        onRestart={turns.length > 0 ? restart : undefined}
      />
      <main class={fullscreen ? "covered" : undefined}>
        <div class="stage">
          <section class="thread" aria-label={say("demo.conversation")}>
            {turns.length === 0 && <Welcome examples={examples} onAsk={ask} />}
            {turns.map((turn) => (
              <Exchange
                key={turn.id}
                turn={turn}
                restarts={restarts[turn.id] ?? 0}
                line={line}
                bridges={bridges}
                switches={switches}
                displayMode={turn.id === fullscreen ? "fullscreen" : "inline"}
                onDisplayMode={(mode) => setFullscreen(turn.id, mode === "fullscreen")}
                onViewState={(viewState) => amend(turn.id, { viewState })}
                onModelContext={(context) => {
                  setContext(context);
                  if (context.structuredContent) amend(turn.id, { shown: context.structuredContent });
                }}
                onMessage={(text) => ask(search(text))}
                onBooking={(bookingId) => bookingId === chat.bookingId || update({ bookingId })}
              >
                {turn === last && <FollowUps requests={followUps(turns, chat.bookingId)} onAsk={ask} />}
              </Exchange>
            ))}
          </section>
        </div>
        <Composer onAsk={ask} />
      </main>
      <aside id="panel" aria-label={say("demo.panel")} hidden={switches.panel === "closed"}>
        <Controls switches={switches} onChange={change} />
        <Reading turn={last} context={context} />
      </aside>
    </div>
  );
}
