// Amounts, each with what it includes. They are the server's: the view does no arithmetic on them.
import { currencyCode, joined, money } from "../format.ts";
import type { Card, Quote } from "../types.ts";
import { say } from "../words.ts";

interface PriceProps {
  amount: number;
  currency: string;
  per: string;
  estimate?: boolean;
}

export function Price({ amount, currency, per, estimate }: PriceProps) {
  return (
    <span class="price">
      <b>
        {estimate && "≈ "}
        {money(amount, currency)}
      </b>{" "}
      {currencyCode(currency)} {per}
    </span>
  );
}

/** What a stay costs once, beside a nightly price. */
export const stayFees = ({ cleaningFee, otherFees }: Card, currency: string) =>
  joined(
    cleaningFee && say("view.cleaning", { fee: money(cleaningFee, currency) }),
    otherFees && say("view.otherFees", { fee: money(otherFees, currency) }),
  );

/** What must be said beside any of a card's amounts. */
export const caveats = ({ withTaxes, forOneAdult, estimate }: Pick<Card, "withTaxes" | "forOneAdult" | "estimate">) =>
  joined(withTaxes && say("view.withTaxes"), forOneAdult && say("view.forOneAdult"), estimate && say("view.estimate"));

export function QuoteLines({ quote: { lines, total, currency, deposit, estimate, notes = [] } }: { quote: Quote }) {
  const taxes = lines.filter((line) => line.kind === "tax");
  const rows = (some: Quote["lines"]) =>
    some.map(({ label, amount }) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd>{money(amount, currency, "column")}</dd>
      </div>
    ));
  // The notes name the taxes that are already inside the prices.
  const included = notes.length > 0;
  const remarks = included ? joined(...notes) : say(taxes.length > 0 ? "view.totalWithTaxes" : "view.noTaxes");
  return (
    <div class="quote">
      {taxes.length > 0 && <p class="caption">{say(included ? "view.beforeOtherTaxes" : "view.beforeTaxes")}</p>}
      <dl>{rows(lines.filter((line) => !taxes.includes(line)))}</dl>
      {taxes.length > 0 && <p class="caption">{say(included ? "view.otherTaxes" : "view.taxes")}</p>}
      <dl>
        {rows(taxes)}
        <div class="total">
          <dt>{say(estimate ? "view.estimatedTotal" : "view.total")}</dt>
          <dd>
            {money(total, currency, "column")} <small>{currencyCode(currency)}</small>
          </dd>
        </div>
      </dl>
      <p class="fine">{remarks}</p>
      {estimate && <p class="estimate">{say("view.hostConfirms")}</p>}
      {!!deposit && <dl class="deposit">{rows([{ label: say("view.depositApart"), amount: deposit }])}</dl>}
    </div>
  );
}
