import { flatten, type Hierarchy } from "../../android/tree/hierarchy.ts";

export interface Outgoing {
  text: string | null;
  recipient: string | null;
  amount: string | null;
}

/** What a send or a payment on this screen would carry. */
export function outgoingOn({ roots }: Hierarchy): Outgoing {
  const filled = flatten(roots).filter(({ visible, editable, text }) => visible && editable && text !== "");
  return {
    text: (filled.findLast(({ focused }) => focused) ?? filled.at(-1))?.text ?? null,
    recipient: null,
    amount: null,
  };
}
