import { type Settings, settings } from "../../src/settings.ts";
import { language, say } from "../../src/words.ts";
import { Icon } from "./icon.tsx";
import type { Request } from "./turns.ts";

interface Props {
  examples: Request[];
  onAsk(request: Request): void;
}

export function Welcome({ examples, onAsk }: Props) {
  return (
    <div class="welcome">
      <div class="hero">
        <div class="hero-words">
          <h2>
            {say("demo.headline")} <em>{say("demo.subhead")}</em>
          </h2>
          <p>{say("demo.intro")}</p>
        </div>
        <Courtyard />
      </div>
      {examples.length > 0 && <h3>{say("demo.examples")}</h3>}
      <ul class="examples">
        {examples.map((example) => (
          <li key={example.said}>
            <button type="button" class="example" onClick={() => onAsk(example)}>
              {example.said}
              <Icon name="arrow" />
            </button>
          </li>
        ))}
      </ul>
      <OtherDoors />
    </div>
  );
}

/** The shop's website and, if it has one, its desk. */
function OtherDoors() {
  const { website, desk, languages } = settings() as Settings & { website?: string; desk?: string };
  const query = language === languages[0] ? "" : `?lang=${language.code}`;
  return (
    <p class="doors">
      {website && <a href={website + query}>{say("demo.website")}</a>}
      {desk && <a href={desk}>{say("demo.desk")}</a>}
    </p>
  );
}

/** Coloured walls, a stair and a spout over still water. */
function Courtyard() {
  return (
    <svg class="courtyard" viewBox="0 0 300 300" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path class="sky" d="M0 0h300v300H0z" />
      <circle class="sun" cx="92" cy="88" r="22" />
      <path fill="#27308a" d="M176 44h124v186H176z" />
      <path fill="#ffc425" d="M236 78h34v34h-34z" />
      <path fill="#27308a" d="M252 78h2.5v34H252zM236 94h34v2.5h-34z" />
      <path fill="#171d5e" d="m176 120 34 0 40 44v66h-74z" />
      <path fill="#ffc425" d="M0 120h210v110H0z" />
      <path fill="#e39a00" d="M0 120h22l62 110H0z" />
      <path fill="#7a1146" d="M140 156h36v74h-36z" />
      <path fill="#ff5fa8" d="m140 182 36 30v18h-36z" />
      <path fill="#fff6e8" d="M210 230v-14h18v-14h18v-14h18v-14h18v-14h18v70z" />
      <path fill="#ead9bf" d="M0 230h300v16H0z" />
      <path fill="#3aa6c9" d="M0 246h300v54H0z" />
      <path fill="#2b7fb5" d="M176 246h124v54H176z" />
      <path fill="#8cc7b0" d="M0 246h176v30H0z" opacity=".55" />
      <path fill="#c8481f" d="M0 168h104v16H44v62H0z" />
      <path fill="#fff" d="M96 184h6v84h-6z" opacity=".9" />
      <path
        stroke="#fff"
        stroke-width="2.5"
        d="M82 269h34M70 277h20m14 0h26M90 285h24M214 266h40M236 280h44"
        opacity=".8"
      />
    </svg>
  );
}
