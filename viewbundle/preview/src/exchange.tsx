import { getToolUiResourceUri } from "@modelcontextprotocol/ext-apps/app-bridge";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../../src/words.ts";
import type { Bridge, Scene } from "./bridge.ts";
import type { Outcome } from "./faults.ts";
import { Frame } from "./frame.tsx";
import { IconButton } from "./icon.tsx";
import { textOf } from "./server.ts";
import { known, type Turn } from "./turns.ts";

interface Props extends Omit<Scene, "tool" | "call" | "callId" | "viewState"> {
  turn: Turn;
  /** The view starts again when this changes. */
  restarts: number;
  bridges: Set<Bridge>;
  children: ComponentChildren;
}

/** One turn of the chat: what the person said, the tool that was called, and its view or its text. */
export function Exchange({ turn, restarts, children, ...scene }: Props) {
  const [reloads, setReloads] = useState(0);
  const article = useRef<HTMLElement>(null);
  useLayoutEffect(() => article.current?.scrollIntoView({ block: "start" }), []);

  const tool = scene.line.server.tool("model", turn.call.name);
  const hasView = tool && scene.switches.mode === "view" && getToolUiResourceUri(tool);
  return (
    <article class="exchange" ref={article}>
      {turn.said && <p class="said">{turn.said}</p>}
      <div class="call">
        <span class={turn.outcome ? "mark" : "mark busy"} />
        <code>{turn.call.name}</code>
        <span role="status">{turn.outcome ? "" : say("demo.waiting")}</span>
        {hasView && <IconButton icon="reload" label={say("demo.reloadView")} onClick={() => setReloads(reloads + 1)} />}
      </div>
      {hasView ? (
        <Frame
          {...scene}
          key={reloads + restarts}
          tool={tool}
          call={turn.call}
          callId={turn.id}
          viewState={turn.viewState ?? {}}
          outcome={turn.outcome}
        />
      ) : (
        turn.outcome && <Answer outcome={turn.outcome} />
      )}
      {children}
    </article>
  );
}

/** A result as text. Only the server's own booking link is a link, never an address in a listing's words. */
function Answer({ outcome }: { outcome: Outcome }) {
  if ("cancelled" in outcome) return <p class="problem">{outcome.cancelled}</p>;
  const text = textOf(outcome.result.content);
  if (outcome.result.isError) return <p class="problem">{text}</p>;
  const { reserveUrl, payUrl } = known(outcome);
  const link = reserveUrl ?? payUrl;
  const at = link ? text.lastIndexOf(link) : -1;
  if (!link || at < 0) return <p class="answer">{text}</p>;
  return (
    <p class="answer">
      {text.slice(0, at)}
      <a href={link} target="_blank" rel="noreferrer">
        {link}
      </a>
      {text.slice(at + link.length)}
    </p>
  );
}
