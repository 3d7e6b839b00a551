import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { countText } from "../text/amounts.ts";
import { t } from "../text/text.ts";

interface Props {
  label: string;
  help: string;
  value: number;
  range: { min: number; max: number };
  /** How many stored units make one that is shown. */
  unit?: number;
  onSave: (value: number) => void;
}

export function NumberSetting({ label, help, value, range, unit = 1, onSave }: Props): JSX.Element {
  const id = useId();
  const [min, max] = [range.min / unit, range.max / unit];
  return (
    <div class="field">
      <div class="spread">
        <label for={id}>{label}</label>
        <small>{t("limits.range", { min: countText(min), max: countText(max) })}</small>
      </div>
      <input
        id={id}
        type="number"
        required
        min={min}
        max={max}
        defaultValue={value / unit}
        aria-describedby={`${id}-help`}
        onChange={({ currentTarget }) => {
          if (currentTarget.reportValidity()) onSave(currentTarget.valueAsNumber * unit);
        }}
      />
      <small id={`${id}-help`}>{help}</small>
    </div>
  );
}
