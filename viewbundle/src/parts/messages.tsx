import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../words.ts";
import { Button } from "./Button.tsx";
import { Icon } from "./Icon.tsx";

export function Alert({ message, retry }: { message?: string; retry?: () => void }) {
  if (!message) return null;
  return (
    <div class="alert" role="alert">
      <p>{message}</p>
      {retry && (
        <Button kind="outline" onClick={retry}>
          {say("view.retry")}
        </Button>
      )}
    </div>
  );
}

/** A result words its notes for a traveller only where that differs from what a model is told. */
export const notesOf = (result?: { notes: string[]; travellerNotes?: string[] }) =>
  result?.travellerNotes ?? result?.notes ?? [];

export function Notes({ notes }: { notes: string[] }) {
  if (notes.length === 0) return null;
  return (
    <ul class="notes">
      {notes.map((note) => (
        <li key={note}>
          <Icon name="info" />
          {note}
        </li>
      ))}
    </ul>
  );
}

/** Notes in the room of a few lines, which unfold if they need more. */
export function FoldedNotes({ notes }: { notes: string[] }) {
  const [open, setOpen] = useState(false);
  const [cut, setCut] = useState(false);
  const paragraph = useRef<HTMLParagraphElement>(null);
  const text = notes.join(" ");
  useLayoutEffect(() => {
    const element = paragraph.current;
    if (!element) return;
    const measure = () => setCut(element.scrollHeight > element.clientHeight + 1);
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, [text, open]);
  if (!text) return null;
  return (
    <div class={open ? "remarks" : "remarks folded"}>
      <p ref={paragraph}>{text}</p>
      {(cut || open) && (
        <Button
          icon="down"
          label={say(open ? "view.showLess" : "view.readAll")}
          expanded={open}
          onClick={() => setOpen(!open)}
        />
      )}
    </div>
  );
}
