import { settings } from "../../src/settings.ts";
import { language, say } from "../../src/words.ts";
import { Icon, IconButton } from "./icon.tsx";
import type { Switches } from "./switches.ts";

interface Props {
  name: string;
  switches: Switches;
  onChange(changes: Partial<Switches>): void;
  /** Absent while there is no conversation to end. */
  onRestart: (() => void) | undefined;
  /** Absent while no view fills the page. */
  onLeaveFullscreen: (() => void) | undefined;
}

export function Header({ name, switches, onChange, onRestart, onLeaveFullscreen }: Props) {
  const { languages } = settings();
  const next = languages[languages.indexOf(language) + 1] ?? languages[0];
  const [lang, otherLanguage] = [next.code, String(next.messages["demo.language"])];
  const theme = switches.theme === "light" ? "dark" : "light";
  const open = switches.panel === "open";
  return (
    <header>
      <span class="mark" />
      <h1>{name}</h1>
      <p class="tagline">{say("demo.tagline")}</p>
      {onLeaveFullscreen && (
        <button type="button" class="plain leave" aria-label={say("demo.leaveFullscreen")} onClick={onLeaveFullscreen}>
          <Icon name="shrink" />
          <span class="wide">{say("demo.leaveFullscreen")}</span>
        </button>
      )}
      {onRestart && !onLeaveFullscreen && <IconButton icon="restart" label={say("demo.restart")} onClick={onRestart} />}
      <button
        type="button"
        class="plain"
        lang={lang}
        aria-label={`${lang.toUpperCase()}: ${otherLanguage}`}
        title={otherLanguage}
        onClick={() => onChange({ lang })}
      >
        {lang.toUpperCase()}
      </button>
      <IconButton icon={theme} label={say(`demo.themes.${theme}`)} onClick={() => onChange({ theme })} />
      <button
        type="button"
        class="plain"
        aria-label={say("demo.panel")}
        aria-controls="panel"
        aria-expanded={open}
        onClick={() => onChange({ panel: open ? "closed" : "open" })}
      >
        <Icon name="panel" />
        <span class="wide">{say("demo.panel")}</span>
      </button>
    </header>
  );
}
