import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { describeParty, type Party, partyOf } from "../trip.ts";
import type { DetailResult } from "../types.ts";
import { say } from "../words.ts";
import { Button } from "./Button.tsx";
import { useEscape } from "./focus.ts";
import { Icon } from "./Icon.tsx";

interface Props {
  party: Party;
  /** Who else makes a difference at this listing. */
  matters: DetailResult["party"];
  capacity?: number;
  onChange(party: Party): void;
}

/** How far the counters go where the listing sets no limit. */
const most = { guests: 30, infants: 5, pets: 5 };

/** A counter of guests. Those for children, infants and pets unfold from it, where they matter or are coming. */
export function PartyFields({ party, matters, capacity = most.guests, onChange }: Props) {
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const { children = 0, infants = 0, pets = 0 } = party;
  const counts = { adults: party.adults ?? party.guests ?? 1, children, infants, pets };
  const limits = { ...most, adults: capacity - children, children: capacity - counts.adults };
  // A counter that is in use stays, even once it is back at zero.
  const used = useRef(new Set<string>()).current;
  for (const [kind, n] of Object.entries(counts)) if (n > 0) used.add(kind);
  const others = (["children", "infants", "pets"] as const).filter((kind) => matters?.[kind] || used.has(kind));
  useEscape(
    open &&
      (() => {
        setOpen(false);
        opener.current?.focus();
      }),
  );

  const counter = (kind: keyof typeof counts, name: keyof typeof limits, label: ComponentChildren) => {
    const [n, least] = [counts[kind], kind === "adults" ? 1 : 0];
    const set = (to: number) => () => onChange(partyOf({ ...counts, [kind]: to }));
    return (
      <div class="party" key={kind}>
        {label}
        <Button
          icon="minus"
          label={say(`view.fewer.${name}`)}
          inactive={n <= least}
          onClick={set(Math.max(least, Math.min(n - 1, limits[kind])))}
        />
        {(open || children > 0) && <output>{n}</output>}
        <Button icon="plus" label={say(`view.add.${name}`)} inactive={n >= limits[kind]} onClick={set(n + 1)} />
      </div>
    );
  };

  const name = others.includes("children") && (open || children > 0) ? "adults" : "guests";
  const summary = <b aria-live="polite">{open ? say(`view.party.${name}`) : describeParty(counts)}</b>;
  const age = matters?.childUnder;
  const hints = { children: age && say("view.under", { age }), infants: say("view.takeNoPlace"), pets: "" };
  return (
    <>
      {counter(
        "adults",
        name,
        others.length === 0 ? (
          <span>
            <small>{say("view.party.guests")}</small> {summary}
          </span>
        ) : (
          <button ref={opener} type="button" class="unfold" aria-expanded={open} onClick={() => setOpen(!open)}>
            {summary}{" "}
            <small>
              {others.map((kind) => say(`view.party.${kind}`)).join(" · ")}
              <Icon name="down" />
            </small>
          </button>
        ),
      )}
      {open &&
        others.map((kind) =>
          counter(
            kind,
            kind,
            <span>
              <b>{say(`view.party.${kind}`)}</b> <small>{hints[kind]}</small>
            </span>,
          ),
        )}
    </>
  );
}
