import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { settings } from "../../src/settings.ts";
import { language, languageOf, say, speak } from "../../src/words.ts";
import { type Bridge, displayModes, type ModelContext } from "./bridge.ts";
import { Composer, FollowUps } from "./composer.tsx";
import { Controls } from "./controls.tsx";
import { Exchange } from "./exchange.tsx";
import { type Line, spoil } from "./faults.ts";
import { Header } from "./header.tsx";
import { Reading } from "./reading.tsx";
import { type Switches, saveSwitches } from "./switches.ts";
import { followUps, type Request, search, type Turn } from "./turns.ts";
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
  const [turns, setTurns] = useState<Turn[]>([]);
  const [fullscreenId, setFullscreenId] = useState<string>();
  const [context, setContext] = useState<ModelContext>();
  const [bookingId, setBookingId] = useState<string>();
  const bridges = useRef(new Set<Bridge>()).current;
  const { lang, theme, width } = switches;
  speak(languageOf(lang) ?? language);
  const name = settings().name || "storefront-mcp";
  const examples = (props.examples[lang] ?? []).map(search);
  const fullscreen =
    switches.mode === "view" && displayModes(switches).includes("fullscreen") ? fullscreenId : undefined;

  async function ask({ said, call }: Request) {
    const turn = {
      id: Math.random().toString(36).slice(2),
      said,
      call: { ...call, arguments: { lang, ...call.arguments } },
    };
    setFullscreenId(undefined);
    setTurns((turns) => [...turns, turn]);
    const outcome = await line.modelCall(turn.call);
    setTurns((turns) => turns.map((other) => (other === turn ? { ...turn, outcome } : other)));
  }

  const tearDown = () => Promise.all([...bridges].map((bridge) => bridge.close()));

  async function change(changes: Partial<Switches>) {
    if (changes.mode === "text") await tearDown();
    saveSwitches(changes);
    setSwitches((switches) => ({ ...switches, ...changes }));
  }

  async function restart() {
    await tearDown();
    setTurns([]);
    setFullscreenId(undefined);
    setContext(undefined);
    setBookingId(undefined);
  }

  useLayoutEffect(() => {
    line.follow(switches);
    document.documentElement.lang = lang;
    document.documentElement.dataset.theme = theme;
    document.title = `${name} · ${say("demo.tagline")}`;
  });
  useLayoutEffect(() => void (first && ask(first)), []);

  const shown = turns.map((turn) => ({ ...turn, outcome: spoil(turn.outcome, switches) }));
  const last = shown.at(-1);
  return (
    <div class="page" data-panel={switches.panel} style={width ? { "--width": `${width}px` } : {}}>
      <Header
        onLeaveFullscreen={fullscreen ? () => setFullscreenId(undefined) : undefined}
        name={name}
        switches={switches}
        onChange={change}
        onRestart={turns.length > 0 ? restart : undefined}
      />
      <main class={fullscreen ? "covered" : undefined}>
        <div class="stage">
          <section class="thread" aria-label={say("demo.conversation")}>
            {turns.length === 0 && <Welcome examples={examples} onAsk={ask} />}
            {shown.map((turn) => (
              <Exchange
                key={turn.id}
                turn={turn}
                line={line}
                bridges={bridges}
                switches={switches}
                displayMode={turn.id === fullscreen ? "fullscreen" : "inline"}
                onDisplayMode={(mode) =>
                  setFullscreenId((id) => (mode === "fullscreen" ? turn.id : id === turn.id ? undefined : id))
                }
                onModelContext={setContext}
                onMessage={(text) => ask(search(text))}
                onBooking={setBookingId}
              >
                {turn === last && <FollowUps requests={followUps(shown, bookingId)} onAsk={ask} />}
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
