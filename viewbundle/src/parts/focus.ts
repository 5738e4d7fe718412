// Focus follows the traveller: to a new screen's heading, and back to the control that led there.
// A screen that the model opened never takes focus from the chat.
import { useLayoutEffect } from "preact/hooks";

const origins: (string | undefined)[] = [];
let wanted: { key?: string } | undefined;
let movedAt = Number.NEGATIVE_INFINITY;
let focused: HTMLElement | undefined;

const control = (key: string | undefined) =>
  key ? document.querySelector<HTMLElement>(`[data-focus="${CSS.escape(key)}"]`) : null;

function moveTo(key?: string) {
  wanted = { key };
  movedAt = performance.now();
}

export function leave(depth: number) {
  origins[depth] = (document.activeElement as HTMLElement | null)?.dataset.focus;
  moveTo();
}

export const arrive = (depth: number) => moveTo(origins[depth]);

/** Called after a screen is drawn. */
export function settleFocus() {
  if (wanted) {
    const origin = control(wanted.key);
    wanted = undefined;
    document.querySelector("header")?.scrollIntoView({ block: "nearest" });
    (origin ?? document.querySelector("h1"))?.focus();
  } else if (focused?.isConnected === false) {
    rescueFocus();
  }
}

/** A control that has done its job and gone, such as "Reintentar", must not take the focus with it. */
function rescueFocus() {
  if (!document.hasFocus() || document.activeElement !== document.body) return;
  const heir = control(focused?.dataset.heir) ?? document.querySelector("h1");
  heir?.focus({ preventScroll: true });
}

/** Also covers what went while the traveller was elsewhere, as on the pay page. */
export function keepFocus() {
  addEventListener("focusin", (event) => {
    focused = event.target as HTMLElement;
  });
  addEventListener("focus", () => setTimeout(rescueFocus));
}

/** Keeps the second half of a double click from pressing whatever the next screen has under the pointer. */
export function dropStrayClick(event: MouseEvent) {
  if (event.detail > 1 && performance.now() - movedAt < 500) event.stopPropagation();
}

/** Closes something that is open on Escape, wherever the focus is. */
export function useEscape(close: (() => void) | false | undefined) {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (!close || event.key !== "Escape") return;
      event.preventDefault();
      close();
    };
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, [close]);
}
