import { count, say } from "../../src/words.ts";
import type { ModelContext } from "./bridge.ts";
import { textOf } from "./server.ts";
import type { Turn } from "./turns.ts";

interface Props {
  turn: Turn | undefined;
  context: ModelContext | undefined;
}

/** What a model would have in its context after the last turn, and what that weighs. */
export function Reading({ turn, context }: Props) {
  const result = turn?.outcome && "result" in turn.outcome ? turn.outcome.result : undefined;
  const sent = textOf(context?.content) || context?.structuredContent;
  return (
    <div class="reading">
      <h2>{say("demo.modelReads")}</h2>
      {turn ? (
        <>
          <Part title={say("demo.arguments")} value={turn.call.arguments} />
          <Part title={say("demo.text")} value={textOf(result?.content)} open={!sent} />
          <Part title={say("demo.structured")} value={result?.structuredContent} />
          <Part title={say("demo.context")} value={sent} empty={say("demo.noContext")} open />
        </>
      ) : (
        <p>{say("demo.modelReadsNothing")}</p>
      )}
    </div>
  );
}

interface PartProps {
  title: string;
  /** Text, or anything that is sent as JSON. */
  value: unknown;
  empty?: string;
  open?: boolean;
}

function Part({ title, value, empty = "—", open }: PartProps) {
  const show = (indent: number) => (typeof value === "string" ? value : (JSON.stringify(value, null, indent) ?? ""));
  const bytes = new TextEncoder().encode(show(0)).length;
  return (
    <details open={open} aria-label={title}>
      <summary>
        {title}
        <span class="size">{count("demo.bytes", bytes)}</span>
      </summary>
      {bytes > 0 ? <pre class={typeof value === "string" ? "prose" : undefined}>{show(2)}</pre> : <p>{empty}</p>}
    </details>
  );
}
