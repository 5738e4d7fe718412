import { useState } from "preact/hooks";
import { say } from "../../src/words.ts";
import { Icon } from "./icon.tsx";
import { type Request, search } from "./turns.ts";

interface Props {
  onAsk(request: Request): void;
}

export function Composer({ onAsk }: Props) {
  const [draft, setDraft] = useState("");

  function submit(event: Event) {
    event.preventDefault();
    if (draft.trim()) onAsk(search(draft.trim()));
    setDraft("");
  }

  return (
    <div class="composer">
      <form onSubmit={submit}>
        <input
          type="text"
          value={draft}
          aria-label={say("demo.prompt")}
          aria-describedby="no-model"
          placeholder={say("demo.prompt")}
          autocomplete="off"
          enterkeyhint="send"
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <button type="submit" aria-label={say("demo.send")}>
          <Icon name="send" />
        </button>
      </form>
      <p id="no-model">
        {say("demo.noModel")} <code>search_listings</code>.
      </p>
    </div>
  );
}

/** Requests that stand for a model's next tool call. */
export function FollowUps({ requests, onAsk }: Props & { requests: Request[] }) {
  if (requests.length === 0) return null;
  return (
    <section class="follow-ups" aria-label={say("demo.playModel")}>
      <span>{say("demo.playModel")}</span>
      {requests.map((request) => (
        <button
          type="button"
          class="follow-up"
          key={request.call.name}
          title={request.call.name}
          onClick={() => onAsk(request)}
        >
          {request.said}
        </button>
      ))}
    </section>
  );
}
