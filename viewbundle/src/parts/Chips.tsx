import { useState } from "preact/hooks";
import type { Filter, SearchResult } from "../types.ts";
import { say } from "../words.ts";
import { Icon } from "./Icon.tsx";

/** The filters of a search, each with a way to remove it. The style sheet folds those that leave the cards no room. */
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
  return (
    <ul class={all ? "chips" : "chips folded"} aria-label={say("view.filters")}>
      {filters.map((filter) => (
        <li key={filter.label}>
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
