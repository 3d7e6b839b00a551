import type { JSX } from "preact";
import type { TaplineError } from "../../core/messages/errors.ts";
import { engineError } from "../engine.ts";
import { messageText } from "../i18n/text.ts";
import { Icon } from "./icon.tsx";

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
  return (
    <p class="callout" data-tone={tone} role="alert">
      <Icon name="warning" />
      <span>{text ?? messageText(error)}</span>
    </p>
  );
}
