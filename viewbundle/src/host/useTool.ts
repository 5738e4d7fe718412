import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Arguments, Tool } from "../types.ts";
import { language } from "../words.ts";
import { call, explain, fingerprint, isFresh, recall, remember } from "./tools.ts";

type ReadTool = Exclude<Tool, "start_mock_booking" | "cancel_mock_booking">;

/**
 * Reads from a tool whenever the arguments or the language change, once there are arguments.
 * A reply to an earlier question is dropped. Until a new one is answered, data is the last answer and current is false.
 */
export function useTool<T extends ReadTool>(name: T, args: Arguments | undefined) {
  const [attempt, setAttempt] = useState(0);
  const [settled, setSettled] = useState<{ question: string; error?: string }>();
  const question = fingerprint(args ?? {}) + language.code + attempt;
  const answer = args && recall(name, args);
  const last = useRef(answer);
  last.current = answer ?? last.current;

  // Decided once for each question, so that an answer growing old on screen is not mistaken for a pending one.
  const asked = useRef({ question: "", needed: false });
  if (asked.current.question !== question) asked.current = { question, needed: !!args && !(answer && isFresh(answer)) };

  useLayoutEffect(() => {
    if (!args || !asked.current.needed) return;
    let wanted = true;
    call(name, args).then(
      (data) => {
        if (!wanted) return;
        remember(name, args, data);
        setSettled({ question });
      },
      (error) => wanted && setSettled({ question, error: explain(error) }),
    );
    return () => {
      wanted = false;
      setSettled(undefined);
    };
  }, [question]);

  const outcome = settled?.question === question ? settled : undefined;
  return {
    data: last.current?.data,
    receivedAt: last.current?.at ?? 0,
    current: answer !== undefined,
    pending: asked.current.needed && !outcome,
    error: outcome?.error,
    refresh() {
      if (answer) answer.outdated = true;
      setAttempt((n) => n + 1);
    },
  };
}

export type Reading<T extends ReadTool> = ReturnType<typeof useTool<T>>;
