import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  onClick(): void;
  kind?: "primary" | "outline" | "quiet" | "link" | "own";
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  /** Unlike a disabled button, an inactive one keeps the keyboard's focus. */
  inactive?: boolean;
  /** Takes a double click as one. */
  single?: boolean;
  /** What the button acts on. If that changes while it is held down, the click is dropped. */
  subject?: string;
  expanded?: boolean;
  /** Marks a button that gets the focus back when the traveller returns from where it leads. */
  focus?: string;
  /** The mark of the button that gets the focus if this one goes. */
  heir?: string;
  children?: ComponentChildren;
}

export function Button({
  onClick,
  kind = "quiet",
  icon,
  label,
  inactive,
  single,
  subject,
  expanded,
  focus,
  heir,
  children,
}: Props) {
  const pressedOn = useRef<string | undefined>(undefined);
  function click({ detail: clicks }: MouseEvent) {
    const changed = clicks > 0 && (pressedOn.current ?? subject) !== subject;
    if (!inactive && !changed && !(single && clicks === 2)) onClick();
  }
  return (
    <button
      type="button"
      class={`button ${kind}`}
      aria-label={label}
      title={label}
      aria-disabled={inactive || undefined}
      aria-expanded={expanded}
      data-focus={focus}
      data-heir={heir}
      onPointerDown={() => {
        pressedOn.current = subject;
      }}
      onClick={click}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
