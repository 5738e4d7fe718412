import { useState } from "preact/hooks";
import { openLink } from "../host/app.ts";
import { Button } from "../parts/Button.tsx";
import { say } from "../words.ts";

interface Attempt {
  url: string;
  refused?: boolean;
}

/** Opens pages through the host, and remembers how the last try went. */
export function useOutlink() {
  const [tried, setTried] = useState<Attempt>();
  async function open(url: string) {
    setTried({ url });
    setTried({ url, refused: !(await openLink(url)) });
  }
  return { tried, open };
}

/** An address as text to copy, since a host may refuse a link or silently do nothing. */
export function Address({ url, refused }: Attempt) {
  return (
    <div class={refused ? "outlink refused" : "outlink"}>
      {refused ? <p role="alert">{say("view.linkRefused")}</p> : <p>{say("view.address")}</p>}
      <p class="address">{url}</p>
    </div>
  );
}

/** A button that opens a page, over its address. */
export function Outlink({ url, label }: { url: string; label: string }) {
  const { tried, open } = useOutlink();
  return (
    <>
      <Button kind="primary" onClick={() => open(url)}>
        {label}
      </Button>
      <Address url={url} refused={tried?.refused} />
    </>
  );
}
