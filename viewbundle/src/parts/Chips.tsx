import { useState } from "preact/hooks";
import type { Filter, SearchResult } from "../types.ts";
import { say } from "../words.ts";
import { Icon } from "./Icon.tsx";

/** A phone's row, in characters. */
const row = 44;
const widthOf = (filters: Filter[]) => filters.reduce((sum, { label }) => sum + label.length + 4, 0);

/** The filters of a search, each with a way to remove it. On a phone, those that would crowd out the cards are folded. */
export function Chips({
  understood,
  onRemove,
}: {
  understood: SearchResult["understood"];
  onRemove(filter: Filter): void;
}) {
  const [all, setAll] = useState(false);
  const isDates = (filter: Filter) => Number(filter.arguments.includes("checkIn"));
  const filters = understood.filters.toSorted((a, b) => isDates(b) - isDates(a));
  const crowded = widthOf(filters) > 2.1 * row;
  return (
    <ul class={all ? "chips" : "chips folded"} aria-label={say("view.filters")}>
      {filters.map((filter, i) => (
        <li
          key={filter.label}
          class={i > 0 && crowded && widthOf(filters.slice(0, i + 1)) > 1.5 * row ? "extra" : undefined}
        >
          <button
            type="button"
            aria-label={say("view.remove", { filter: filter.label })}
            onClick={() => onRemove(filter)}
          >
            {filter.label}
            <Icon name="close" />
          </button>
        </li>
      ))}
      {filters.length === 0 && <li class="line">{understood.summary}</li>}
      <li class="unfold">
        <button type="button" aria-expanded={all} onClick={() => setAll(!all)}>
          {say(all ? "view.showLess" : "view.moreFilters")}
          <Icon name="down" />
        </button>
      </li>
    </ul>
  );
}
