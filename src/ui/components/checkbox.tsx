import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface Props {
  label: string;
  checked: boolean;
  onToggle: (checked: boolean) => void;
  help?: string | undefined;
}

export function Checkbox({ label, checked, onToggle, help }: Props): JSX.Element {
  const id = useId();
  return (
    <div class="checkbox">
      <input
        id={id}
        type="checkbox"
        checked={checked}
        aria-describedby={help && `${id}-help`}
        onChange={({ currentTarget, isTrusted }) => {
          if (isTrusted) onToggle(currentTarget.checked);
        }}
      />
      <label for={id}>{label}</label>
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}
