import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface Props<Option extends string> {
  label: string;
  value: Option;
  options: readonly Option[];
  textOf: (option: Option) => string;
  onChoose: (option: Option) => void;
  help?: string;
}

export function Select<Option extends string>(props: Props<Option>): JSX.Element {
  const { label, value, options, textOf, onChoose, help } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        aria-describedby={help && `${id}-help`}
        onChange={({ currentTarget }) => onChoose(options[currentTarget.selectedIndex] ?? value)}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {textOf(option)}
          </option>
        ))}
      </select>
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}
