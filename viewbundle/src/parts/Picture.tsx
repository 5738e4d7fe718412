import { useState } from "preact/hooks";
import { useTool } from "../shop/useTool.ts";
import { Wall } from "../walls/Wall.tsx";
import { say } from "../words.ts";

/** Which photos have loaded (true) or failed (false), and the attributes of an image that finds that out. */
export function usePhotos() {
  const [works, setWorks] = useState<Record<string, boolean>>({});
  const note = (src: string, loaded: boolean) => () => setWorks((others) => ({ ...others, [src]: loaded }));
  const image = (src: string) =>
    ({
      src,
      hidden: !works[src],
      referrerpolicy: "no-referrer",
      onLoad: note(src, true),
      onError: note(src, false),
    }) as const;
  return { works, image };
}

/** What stands in for a photo, and says that it does. */
export function Drawing({ id }: { id: string }) {
  return (
    <>
      <Wall id={id} />
      <span class="drawn">{say("view.drawing")}</span>
    </>
  );
}

/** A listing's first photo that works, or its drawing. A card names one photo, so the rest are asked for if it fails. */
export function Picture({ id, photo }: { id: string; photo?: string }) {
  const { works, image } = usePhotos();
  const others = useTool("get_listing_content", photo && works[photo] === false ? { id } : undefined);
  const src = [photo, ...((others.current && others.data?.photos) || [])].find((url) => url && works[url] !== false);
  return (
    <span class="picture" aria-hidden="true">
      {!(src && works[src]) && <Drawing id={id} />}
      {src && <img key={src} alt="" {...image(src)} />}
    </span>
  );
}

/** A drawing that stands for no listing. */
export function Ornament({ seed }: { seed: string }) {
  return (
    <span class="picture">
      <Wall id={seed} />
    </span>
  );
}
