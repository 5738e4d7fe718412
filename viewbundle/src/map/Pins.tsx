import { say } from "../words.ts";
import type { Layout, Pin } from "./layout.ts";

interface Props {
  pins: Layout["pins"];
  currency: string;
  chosen?: string;
  onChoose(pin: Pin): void;
}

/** A map's price tags, as real buttons. */
export function Pins({ pins, currency, chosen, onChoose }: Props) {
  return pins.map(({ x, y, price, pin }) => (
    <button
      key={pin.listing.id}
      type="button"
      class={pin.onPage ? "pin on-page" : "pin"}
      style={{ left: `${x}px`, top: `${y}px` }}
      aria-label={`${price} ${say("view.perNight")}, ${currency}: ${pin.listing.title}`}
      aria-pressed={pin.listing.id === chosen}
      onClick={() => onChoose(pin)}
    >
      <span>
        {price} <small>{say("view.perNight")}</small>
      </span>
    </button>
  ));
}
