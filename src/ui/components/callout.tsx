import type { ComponentProps, JSX } from "preact";
import { Icon, Spinner, type IconName } from "./icon.tsx";
import type { Tone } from "./tone.ts";

type Props = ComponentProps<"p"> & { tone: Tone; icon?: IconName | undefined; text?: string };

const icons: Record<Exclude<Tone, "active">, IconName> = {
  good: "check",
  neutral: "info",
  warning: "warning",
  bad: "warning",
};

/** Work that is under way gets a spinner. */
export function ToneIcon({ tone }: { tone: Tone }): JSX.Element {
  return tone === "active" ? <Spinner /> : <Icon name={icons[tone]} />;
}

/** A line of text after an icon, which is the tone's own unless another is named. Children follow the text. */
export function StatusLine({ tone, icon, text, children, ...attributes }: Props): JSX.Element {
  return (
    <p class="step-result" data-tone={tone} {...attributes}>
      {icon ? <Icon name={icon} /> : <ToneIcon tone={tone} />}
      <span>
        {text}
        {children && <> {children}</>}
      </span>
    </p>
  );
}

/** A status line in a coloured box. */
export function Callout(props: Props): JSX.Element {
  return <StatusLine class="callout" {...props} />;
}
