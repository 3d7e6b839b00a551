import type { JSX } from "preact";
import type { TaplineError } from "../../core/messages/errors.ts";
import { engineError } from "../engine.ts";
import { messageText } from "../i18n/text.ts";
import { Callout } from "./callout.tsx";

interface Props {
  error: TaplineError | null;
  tone?: "bad" | "warning";
  /** Replaces the error's own message. */
  text?: string | undefined;
}

export function Alert({ error, tone = "bad", text }: Props): JSX.Element | null {
  // A dead or lost engine fails every call alike, and is reported once, at the top of the page.
  if (
    !error ||
    error.messageKey === "engine.lost" ||
    (error.messageKey === "engine.dead" && error !== engineError.value)
  )
    return null;
  return <Callout tone={tone} role="alert" text={text ?? messageText(error)} />;
}
