import "../../src/styles/tokens.css";
import "../../src/styles/basics.css";
import "./page.css";
import "./chat.css";
import "./panel.css";
import { render } from "preact";
import { config } from "zod";
import { type Settings, settings } from "../../src/settings.ts";
import { languageOf, say, speak } from "../../src/words.ts";
import { Line } from "./faults.ts";
import { Page } from "./page.tsx";
import { Server } from "./server.ts";
import { readSwitches } from "./switches.ts";
import { firstRequest } from "./turns.ts";

// The page's policy forbids eval, which zod would otherwise try.
config({ jitless: true });

const query = new URLSearchParams(location.search);
const { accent, examples, languages } = settings() as Settings & { examples?: Record<string, string[] | null> };
const switches = readSwitches(query);
speak(languageOf(switches.lang) ?? languages[0]);
document.documentElement.style.setProperty("--accent", accent ?? "");
document.documentElement.dataset.theme = switches.theme;

try {
  const line = new Line(await Server.connect(), switches);
  render(<Page line={line} examples={examples ?? {}} switches={switches} first={firstRequest(query)} />, document.body);
} catch (error) {
  render(
    <p class="problem" role="alert">
      {say("demo.noServer")} <code>{String(error)}</code>
    </p>,
    document.body,
  );
}
