import type { JSX } from "preact";
import { byPerson } from "./trusted.ts";

interface Props {
  labelledBy: string;
  checked: boolean;
  disabled: boolean;
  describedBy: string;
  onSwitch: (on: boolean) => unknown;
}

export function Switch({ labelledBy, checked, disabled, describedBy, onSwitch }: Props): JSX.Element {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={checked}
      aria-labelledby={labelledBy}
      aria-describedby={describedBy}
      disabled={disabled}
      onClick={byPerson(() => onSwitch(!checked))}
    />
  );
}
