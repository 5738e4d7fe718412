import { useRef, useState } from "preact/hooks";
import { Wall } from "../walls/Wall.tsx";
import { say } from "../words.ts";
import { Button } from "./Button.tsx";
import { Photo } from "./Picture.tsx";

/** A listing's photos, in front of its drawn wall. Those that fail to load drop out. */
export function Gallery({ id, photos }: { id: string; photos: string[] }) {
  const [broken, setBroken] = useState<string[]>([]);
  const [scrolled, setScrolled] = useState(0);
  const strip = useRef<HTMLElement>(null);
  const good = [...new Set(photos)].filter((photo) => !broken.includes(photo));
  const index = Math.min(scrolled, good.length - 1);
  const step = (by: number) =>
    strip.current?.scrollTo({ left: ((index + by + good.length) % good.length) * strip.current.clientWidth });

  return (
    <div class="picture gallery">
      <Wall id={id} />
      {good.length > 0 && (
        <section
          ref={strip}
          aria-label={say("view.photos")}
          tabIndex={good.length > 1 ? 0 : undefined}
          onScroll={({ currentTarget: s }) => setScrolled(Math.round(s.scrollLeft / s.clientWidth))}
        >
          {good.map((photo, i) => (
            <Photo
              key={photo}
              src={photo}
              alt={say("view.photoOf", { number: i + 1, count: good.length })}
              onError={() => setBroken((others) => [...others, photo])}
            />
          ))}
        </section>
      )}
      {good.length > 1 && (
        <>
          <Button icon="left" label={say("view.previousPhoto")} onClick={() => step(-1)} />
          <Button icon="right" label={say("view.nextPhoto")} onClick={() => step(1)} />
        </>
      )}
      {good.length !== 1 && (
        <span class="tag" aria-live="polite">
          {good.length > 0 ? `${index + 1} / ${good.length}` : say("view.drawing")}
        </span>
      )}
    </div>
  );
}
