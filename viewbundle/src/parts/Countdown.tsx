import { useEffect, useState } from "preact/hooks";
import { say } from "../words.ts";
import { Icon } from "./Icon.tsx";

/** The time left until a moment given by Date.now. Only the server says when a hold has really ended. */
export function Countdown({ until }: { until: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.round((until - Date.now()) / 1000));
  return (
    <p class="countdown" role="timer">
      <Icon name="clock" />
      {say("view.timeLeft")}{" "}
      <b>
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
      </b>
    </p>
  );
}
