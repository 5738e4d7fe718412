import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Arguments, Results, Tool } from "../types.ts";
import { language } from "../words.ts";
import { call, explain, fingerprint, isFinal, Refusal, recall, remember } from "./tools.ts";

type ReadTool = Exclude<Tool, "start_mock_booking" | "cancel_mock_booking">;

export interface Reading<T extends ReadTool> {
  /** The last answer, which may be to an earlier question. */
  data: Results[T] | undefined;
  receivedAt: number;
  /** Whether data answers these arguments, and the shop has not since refused them. */
  current: boolean;
  /** Whether the shop has yet to answer. Until then even current data may be out of date. */
  pending: boolean;
  error: string | undefined;
  refusal: Refusal | undefined;
  /** Asks again, and resolves to the answer if there is one that is still wanted. */
  refresh(): Promise<Results[T] | undefined>;
  /** Refresh, where that may mend the error. */
  retry: (() => void) | undefined;
  /** Asks again without a sign of it, unless a question is already on its way. */
  recheck(): void;
}

/**
 * Reads from a tool once there are arguments, and again whenever they or the language change. No kept answer is
 * trusted, not even the one that opened the view, since a host may be replaying it days later.
 */
export function useTool<T extends ReadTool>(name: T, args: Arguments | undefined): Reading<T> {
  const question = args && fingerprint(args) + language.code;
  const [settled, setSettled] = useState<{ question?: string; failure?: unknown }>();
  const awaited = useRef<object | undefined>(undefined);

  async function ask() {
    if (!args) return undefined;
    const mine = {};
    awaited.current = mine;
    const { data, failure } = await call(name, args).then(
      (data) => ({ data, failure: undefined }),
      (failure: unknown) => ({ data: undefined, failure }),
    );
    if (awaited.current !== mine) return undefined;
    awaited.current = undefined;
    if (data) remember(name, args, data);
    setSettled({ question, failure });
    return data;
  }

  function refresh() {
    setSettled(undefined);
    return ask();
  }

  useLayoutEffect(() => {
    refresh();
    return () => {
      awaited.current = undefined;
    };
  }, [question]);

  const answer = args && recall(name, args);
  const last = useRef(answer);
  last.current = answer ?? last.current;
  const outcome = settled?.question === question ? settled : undefined;
  const refusal = outcome?.failure instanceof Refusal ? outcome.failure : undefined;
  return {
    data: last.current?.data,
    receivedAt: last.current?.at ?? 0,
    current: !!answer && !isFinal(refusal),
    pending: !!args && !outcome,
    error: outcome?.failure ? explain(outcome.failure) : undefined,
    refusal,
    refresh,
    retry: isFinal(refusal) ? undefined : refresh,
    recheck: () => void (awaited.current || ask()),
  };
}

/** Milliseconds between checks of something that may change at any moment, given how long it has been watched. */
const paces = {
  steady: () => 2000,
  /** For what a traveller may leave open all day. */
  easing: (age: number) => Math.min(2000 + age / 10, 60_000),
};

/** Checks whenever the traveller comes back to the page and, given a pace, also while they are on it. */
export function useWatch(check: () => void, pace?: keyof typeof paces) {
  const latest = useRef(check);
  latest.current = check;
  useEffect(() => {
    const since = Date.now();
    const look = () => document.hidden || latest.current();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wait = () => {
      timer = pace && setTimeout(tick, paces[pace](Date.now() - since));
    };
    const tick = () => {
      look();
      wait();
    };
    wait();
    addEventListener("focus", look);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearTimeout(timer);
      removeEventListener("focus", look);
      document.removeEventListener("visibilitychange", look);
    };
  }, [pace]);
}
