import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface Props {
  label: string;
  text: Signal<string>;
  help?: string;
  placeholder?: string;
  required?: boolean;
  secret?: boolean;
  /** Makes it a whole number. */
  range?: { min: number; max: number };
}

export function Field({ label, text, help, placeholder, required, secret, range }: Props): JSX.Element {
  const id = useId();
  const shared = {
    id,
    value: text.value,
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => (text.value = currentTarget.value),
    placeholder,
    required,
    autocomplete: "off",
    autocapitalize: "off" as const,
    spellcheck: false,
    "aria-describedby": help && `${id}-help`,
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {range ? (
        <input {...shared} type="number" min={range.min} max={range.max} />
      ) : secret ? (
        <input {...shared} type="password" />
      ) : (
        <input {...shared} type="text" />
      )}
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}
