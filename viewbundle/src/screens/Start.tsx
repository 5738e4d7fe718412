import { Alert } from "../parts/messages.tsx";
import { Picture } from "../parts/Picture.tsx";
import { Screen, Skeleton } from "../parts/Screen.tsx";
import { say } from "../words.ts";

export interface Trouble {
  message?: string;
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
  return (
    <Screen name="error" heading={trouble.cancelled ? say("view.cancelled") : say("view.failed")}>
      <div class="vacant">
        <Picture id="trouble" />
        <Alert message={trouble.message || say("view.askAgain")} retry={retry} />
      </div>
    </Screen>
  );
}
