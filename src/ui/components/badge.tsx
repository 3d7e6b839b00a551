import type { ComponentProps, JSX } from "preact";
import type { Tone } from "./tone.ts";

type Props = ComponentProps<"span"> & { tone: Tone; text: string };

export function Badge({ tone, text, ...attributes }: Props): JSX.Element {
  return (
    <span class="badge" data-tone={tone} {...attributes}>
      {text}
    </span>
  );
}

/** The name of a state after a dot in its colour. */
export function Status(props: Props): JSX.Element {
  return <Badge class="dotted" {...props} />;
}
