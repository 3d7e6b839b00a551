import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId } from "preact/hooks";

interface Props {
  label: string;
  text: { value: string };
  help?: string | undefined;
  /** Shown under the field, which takes the focus whenever a new one comes. */
  problem?: Error | undefined;
  placeholder?: string | undefined;
  required?: boolean;
  secret?: boolean;
  multiline?: boolean;
  decimal?: boolean;
  maxLength?: number;
  /** Makes it a whole number. */
  range?: { min: number; max: number };
  suggestions?: readonly string[];
  /** A control beside the label. */
  action?: ComponentChildren;
}

/** The `text` of a field whose value is part of a larger state. */
export function boundText(read: () => string, write: (text: string) => void): { value: string } {
  return {
    get value() {
      return read();
    },
    set value(text) {
      write(text);
    },
  };
}

export function Field(props: Props): JSX.Element {
  const { label, text, help, problem, range, suggestions, action } = props;
  const id = useId();
  useEffect(() => {
    if (problem) document.getElementById(id)?.focus();
  }, [problem]);
  const shared = {
    id,
    value: text.value,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => (text.value = currentTarget.value),
    placeholder: props.placeholder,
    required: props.required,
    maxLength: props.maxLength,
    autocomplete: "off",
    autocapitalize: "off" as const,
    spellcheck: false,
    "aria-invalid": problem !== undefined,
    "aria-describedby": problem ? `${id}-problem` : help && `${id}-help`,
  };
  return (
    <div class="field">
      <div class="spread">
        <label for={id}>{label}</label>
        {action}
      </div>
      {range ? (
        <input {...shared} type="number" min={range.min} max={range.max} />
      ) : props.secret ? (
        <input {...shared} type="password" />
      ) : props.multiline ? (
        <textarea {...shared} class="code" />
      ) : suggestions ? (
        <input {...shared} type="text" list={`${id}-list`} />
      ) : (
        <input {...shared} type="text" inputMode={props.decimal ? "decimal" : undefined} />
      )}
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
      {problem && (
        <small id={`${id}-problem`} class="toned" data-tone="bad" role="alert">
          {problem.message}
        </small>
      )}
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}
