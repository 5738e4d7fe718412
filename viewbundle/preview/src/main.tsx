import "../../src/styles/tokens.css";
import "./page.css";
import "./chat.css";
import "./panel.css";
import { render } from "preact";
import { config } from "zod";
import { Line } from "./faults.ts";
import { type Options, Page } from "./page.tsx";
import { Server } from "./server.ts";
import { strings } from "./strings.ts";
import { readSwitches } from "./switches.ts";
import { firstRequest } from "./turns.ts";

// The page's policy forbids eval, which zod would otherwise try.
config({ jitless: true });

const query = new URLSearchParams(location.search);
const switches = readSwitches(query);
document.documentElement.dataset.theme = switches.theme;

try {
  const [server, options] = await Promise.all([
    Server.connect(),
    fetch("/preview/options").then((response): Promise<Options> => response.json()),
  ]);
  const line = new Line(server, switches);
  render(<Page line={line} options={options} switches={switches} first={firstRequest(query)} />, document.body);
} catch (error) {
  render(
    <p class="problem" role="alert">
      {strings[switches.lang].noServer} <code>{String(error)}</code>
    </p>,
    document.body,
  );
}
