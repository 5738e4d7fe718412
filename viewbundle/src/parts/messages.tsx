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
