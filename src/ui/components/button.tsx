import type { ComponentProps, JSX } from "preact";
import { Icon, Spinner, type IconName } from "./icon.tsx";

type Props = ComponentProps<"button"> & { label: string };

/** A button with an icon before its label. While it is busy, a spinner takes the icon's place. */
export function Button(props: Props & { icon?: IconName; busy?: boolean }): JSX.Element {
  const { label, icon, busy, ...attributes } = props;
  return (
    <button type="button" aria-busy={busy} {...attributes}>
      {busy ? <Spinner /> : icon && <Icon name={icon} />}
      {label}
    </button>
  );
}

/** A button that shows only its icon. The label is its name and its tooltip. */
export function IconButton({ label, icon, ...attributes }: Props & { icon: IconName }): JSX.Element {
  return (
    <button type="button" class="small quiet icon-only" aria-label={label} title={label} {...attributes}>
      <Icon name={icon} />
    </button>
  );
}
