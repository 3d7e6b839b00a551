import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";

/** A checkbox either keeps a signal up to date, or leaves each change to its caller. */
type Binding = { state: Signal<boolean> } | { checked: boolean; onToggle: (checked: boolean) => void };

export function Checkbox(props: Binding & { label: string; help?: string | undefined }): JSX.Element {
  const { label, help } = props;
  const id = useId();
  return (
    <div class="checkbox">
      <input
        id={id}
        type="checkbox"
        checked={"state" in props ? props.state.value : props.checked}
        aria-describedby={help && `${id}-help`}
        onChange={({ currentTarget, isTrusted }) => {
          if (!isTrusted) return;
          if ("state" in props) props.state.value = currentTarget.checked;
          else props.onToggle(currentTarget.checked);
        }}
      />
      <label for={id}>{label}</label>
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

interface GroupProps<Name> {
  options: readonly Name[];
  ticked: readonly string[];
  textOf: (name: Name) => string;
  onChange: (ticked: Name[]) => void;
}

export function Checkboxes<Name extends string>(props: GroupProps<Name>): JSX.Element {
  const { options, ticked, textOf, onChange } = props;
  const toggle = (name: Name, checked: boolean): void =>
    onChange(options.filter((each) => (each === name ? checked : ticked.includes(each))));
  return (
    <>
      {options.map((name) => (
        <Checkbox
          key={name}
          label={textOf(name)}
          checked={ticked.includes(name)}
          onToggle={(checked) => toggle(name, checked)}
        />
      ))}
    </>
  );
}
