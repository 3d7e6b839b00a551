import type { ComponentChildren, JSX } from "preact";

interface Props {
  title: ComponentChildren;
  help: ComponentChildren;
  /** The id that a control's `aria-describedby` names. */
  helpId?: string;
  controls?: ComponentChildren;
  /** What goes under the whole row, such as an error. */
  children?: ComponentChildren;
}

/** One line of a card: what it is on the left, its controls on the right. */
export function Row({ title, help, helpId, controls, children }: Props): JSX.Element {
  return (
    <div class="setting">
      <div class="setting-about">
        <div class="setting-title">{title}</div>
        <div id={helpId} class="setting-help">
          {help}
        </div>
      </div>
      <div class="setting-controls">{controls}</div>
      {children}
    </div>
  );
}
