import { useState } from "preact/hooks";
import { openLink } from "../host/app.ts";
import { say } from "../words.ts";
import { Button } from "./Button.tsx";

interface Props {
  url: string | undefined;
  label: string;
  /** Shows the address only once the button has been tried. */
  discreet?: boolean;
}

/** Opens a page through the host. The address is also shown as text, as a host may refuse or silently do nothing. */
export function Outlink({ url, label, discreet }: Props) {
  const [tried, setTried] = useState<{ url: string; refused?: boolean }>();
  const attempt = tried?.url === url ? tried : undefined;
  const open = async () => {
    if (!url) return;
    setTried({ url });
    setTried({ url, refused: !(await openLink(url)) });
  };
  return (
    <>
      <Button kind="primary" inactive={!url} onClick={open}>
        {label}
      </Button>
      {(attempt || !discreet) && (
        <div class={attempt?.refused ? "outlink refused" : "outlink"}>
          {attempt?.refused ? <p role="alert">{say("view.linkRefused")}</p> : <p>{say("view.address")}</p>}
          <p class="address">{url}</p>
        </div>
      )}
    </>
  );
}
