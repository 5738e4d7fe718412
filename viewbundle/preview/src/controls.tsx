import { say } from "../../src/words.ts";
import { type Fault, faults, type Switches } from "./switches.ts";

interface Props {
  switches: Switches;
  onChange(changes: Partial<Switches>): void;
}

/** The switches that make this page behave like another chat. */
export function Controls({ switches, onChange }: Props) {
  const on = (fault: Fault) => switches.fault.includes(fault);
  return (
    <div class="controls">
      <Choice
        label={say("demo.mode")}
        value={switches.mode}
        values={["view", "text"]}
        name={(mode) => say(`demo.modes.${mode}`)}
        onChoose={(mode) => onChange({ mode })}
      />
      <Choice
        label={say("demo.width")}
        value={switches.width}
        values={[0, 320, 768, 1200]}
        name={(width) => String(width || say("demo.fit"))}
        onChoose={(width) => onChange({ width })}
      />
      <details>
        <summary>
          {say("demo.faultsTitle")}
          {switches.fault.length > 0 && <span class="count">{switches.fault.length}</span>}
        </summary>
        <div class="faults">
          {faults.map((fault) => (
            <label class="fault" key={fault}>
              <input
                type="checkbox"
                checked={on(fault)}
                onChange={() => onChange({ fault: faults.filter((other) => on(other) !== (other === fault)) })}
              />
              {say(`demo.faults.${fault}`)}
            </label>
          ))}
        </div>
      </details>
    </div>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  values: T[];
  name(value: T): string;
  onChoose(value: T): void;
}

function Choice<T extends string | number>({ label, value, values, name, onChoose }: ChoiceProps<T>) {
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      <span>{label}</span>
      {values.map((option) => (
        <label key={option}>
          <input type="radio" name={label} checked={option === value} onChange={() => onChoose(option)} />
          {name(option)}
        </label>
      ))}
    </div>
  );
}
