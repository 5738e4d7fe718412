import { Alert } from "../parts/messages.tsx";
import { Ornament } from "../parts/Picture.tsx";
import { Screen, Skeleton } from "../parts/Screen.tsx";
import { explain, isFinal } from "../shop/tools.ts";
import { say } from "../words.ts";

export interface Trouble {
  error?: unknown;
  cancelled?: boolean;
}

/** What there is to see until the model's call has a result, or when it never will. */
export function Start({ trouble, retry }: { trouble?: Trouble; retry?: () => void }) {
  if (!trouble) {
    return (
      <Screen name="loading" busy heading={say("view.loading")} retry={retry}>
        <Skeleton />
      </Screen>
    );
  }
  const { error, cancelled } = trouble;
  return (
    <Problem
      heading={say(cancelled ? "view.cancelled" : "view.failed")}
      message={error ? explain(error) : say("view.askAgain")}
      retry={isFinal(error) ? undefined : retry}
    />
  );
}

interface ProblemProps {
  heading: string;
  message: string;
  retry?: () => void;
  back?: () => void;
}

export function Problem({ heading, message, retry, back }: ProblemProps) {
  return (
    <Screen name="error" back={back}>
      <div class="vacant">
        <Ornament seed="trouble" />
        <div>
          <h1 tabIndex={-1}>{heading}</h1>
          <Alert message={message} retry={retry} />
        </div>
      </div>
    </Screen>
  );
}
