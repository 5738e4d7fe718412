// The conversation, kept in the browser's history: Back undoes a step, and a reload replays it as a real chat would.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Line } from "./faults.ts";
import type { Request, Turn } from "./turns.ts";

export interface Chat {
  turns: Turn[];
  /** The turn whose view fills the page. */
  fullscreenId?: string;
  bookingId?: string;
}

const empty: Chat = { turns: [], fullscreenId: undefined, bookingId: undefined };

export function useChat(line: Line) {
  const [chat, setChat] = useState<Chat>(history.state ?? empty);
  const now = useRef(chat);
  /** By turn, how often Back or Forward has changed its view's state, which a view reads only when it starts. */
  const restarts = useRef<Record<string, number>>({}).current;
  const called = useRef(new Set<string>()).current;

  function update(change: Partial<Chat>, how: "pushState" | "replaceState" = "replaceState") {
    now.current = { ...now.current, ...change };
    history[how](now.current, "", `#${now.current.turns.length}`);
    setChat(now.current);
  }

  const amend = (id: string, change: Partial<Turn>) =>
    update({ turns: now.current.turns.map((turn) => (turn.id === id ? { ...turn, ...change } : turn)) });

  useLayoutEffect(() => {
    addEventListener("popstate", () => {
      const next: Chat = history.state ?? empty;
      const stateIn = ({ turns }: Chat, id: string) => JSON.stringify(turns.find((turn) => turn.id === id)?.viewState);
      for (const { id } of next.turns) {
        if (stateIn(next, id) !== stateIn(now.current, id)) restarts[id] = (restarts[id] ?? 0) + 1;
      }
      now.current = next;
      setChat(next);
    });
  }, []);

  useLayoutEffect(() => {
    for (const { id, call, outcome } of chat.turns) {
      if (outcome || called.has(id)) continue;
      called.add(id);
      line.modelCall(call).then((outcome) => {
        called.delete(id);
        amend(id, { outcome });
      });
    }
  }, [chat]);

  return {
    chat,
    restarts,
    amend,
    update,
    ask(request: Request, how: "pushState" | "replaceState" = "pushState") {
      const turn = { ...request, id: Math.random().toString(36).slice(2) };
      update({ turns: [...now.current.turns, turn], fullscreenId: undefined }, how);
    },
    /** Filling the page is a step that Back undoes. */
    setFullscreen(id: string, on: boolean) {
      if (on) update({ fullscreenId: id }, "pushState");
      else if (now.current.fullscreenId === id) update({ fullscreenId: undefined });
    },
    restart: () => update(empty, "pushState"),
  };
}
