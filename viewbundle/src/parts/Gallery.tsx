import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../words.ts";
import { Button } from "./Button.tsx";
import { Drawing, usePhotos } from "./Picture.tsx";

/** How many photos are fetched beyond the furthest one seen. */
const ahead = 5;

/** A listing's photos that have loaded or, while none has, its drawing. */
export function Gallery({ id, photos }: { id: string; photos: string[] }) {
  const { works, image } = usePhotos();
  const [{ index, furthest }, setPlace] = useState({ index: 0, furthest: 0 });
  const strip = useRef<HTMLElement>(null);
  const unbroken = [...new Set(photos)].filter((photo) => works[photo] !== false);
  const fetched = unbroken.slice(0, furthest + ahead + 1);
  const loaded = fetched.filter((photo) => works[photo]);
  const total = loaded.length + unbroken.length - fetched.length;
  const scrollTo = (to: number, behavior?: ScrollBehavior) =>
    strip.current?.scrollTo({ left: to * strip.current.clientWidth, behavior });
  const step = (by: number) => () => scrollTo((index + by + loaded.length) % loaded.length);
  // A first photo that arrives after the second must still be the one on show.
  useLayoutEffect(() => void (index === 0 && scrollTo(0, "instant")), [loaded[0]]);

  function onScroll({ currentTarget: s }: { currentTarget: HTMLElement }) {
    const at = Math.round(s.scrollLeft / s.clientWidth);
    setPlace({ index: at, furthest: Math.max(furthest, fetched.indexOf(loaded[at] ?? "")) });
  }

  return (
    <div class="picture gallery">
      {loaded.length === 0 && <Drawing id={id} />}
      {fetched.length > 0 && (
        <section
          ref={strip}
          aria-label={say("view.photos")}
          tabIndex={loaded.length > 1 ? 0 : undefined}
          onScroll={onScroll}
        >
          {fetched.map((photo) => (
            <img
              key={photo}
              alt={say("view.photoOf", { number: loaded.indexOf(photo) + 1, count: total })}
              {...image(photo)}
            />
          ))}
        </section>
      )}
      {loaded.length > 1 && (
        <>
          <Button icon="left" label={say("view.previousPhoto")} onClick={step(-1)} />
          <Button icon="right" label={say("view.nextPhoto")} onClick={step(1)} />
          <span class="tag" aria-live="polite">
            {index + 1} / {total}
          </span>
        </>
      )}
    </div>
  );
}
