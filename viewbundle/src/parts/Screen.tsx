import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Routes } from "../routes.ts";
import { say } from "../words.ts";
import { Button } from "./Button.tsx";
import { dropStrayClick, settleFocus } from "./focus.ts";

interface Props {
  name: keyof Routes | "loading" | "error";
  busy?: boolean;
  back?: () => void;
  /** Shown in the top bar. A screen without one has its own h1 further down. */
  heading?: string;
  /** Offered once the screen has been busy for too long. */
  retry?: () => void;
  children?: ComponentChildren;
}

/** What every top bar ends in. */
export const BarEnd = createContext<ComponentChildren>(null);

const patience = 5000;

/** The frame of every screen: its top bar, its focus, and a word when the server is slow. */
export function Screen({ name, busy = false, back, heading, retry, children }: Props) {
  const [slow, setSlow] = useState(false);
  useLayoutEffect(settleFocus);
  useEffect(() => {
    setSlow(false);
    const timer = busy ? setTimeout(setSlow, patience, true) : undefined;
    return () => clearTimeout(timer);
  }, [busy]);

  return (
    <main data-screen={name} aria-busy={busy} onClickCapture={dropStrayClick}>
      <header class="bar">
        {back && (
          <Button icon="left" onClick={() => back()}>
            {say("view.back")}
          </Button>
        )}
        {heading && (
          <h1 tabIndex={-1} aria-live="polite">
            {heading}
          </h1>
        )}
        {useContext(BarEnd)}
      </header>
      <div role="status">
        {slow && busy && (
          <p class="slow">
            {say("view.slow")}
            {retry && (
              <Button kind="outline" onClick={retry}>
                {say("view.retry")}
              </Button>
            )}
          </p>
        )}
      </div>
      {children}
    </main>
  );
}

/** Takes exactly the room of three cards and their controls. index.html has a copy, for before the script runs. */
export function Skeleton() {
  return (
    <div class="results skeleton">
      <div class="cards">
        <i />
        <i />
        <i />
      </div>
    </div>
  );
}
