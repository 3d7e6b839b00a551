import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { TaplineError } from "../../core/messages/errors.ts";
import type { SessionSummary } from "../../core/records/records.ts";
import { Alert } from "../components/alert.tsx";
import { byPerson } from "../components/trusted.ts";
import { call } from "../engine.ts";
import { shownSession } from "../state/sessions.ts";
import { t } from "../i18n/text.ts";

export function InstructionForm({ session }: { session: SessionSummary }): JSX.Element {
  const { sessionId, pauseReason } = session;
  const text = useSignal("");
  const error = useSignal<TaplineError | null>(null);
  const isAsked = pauseReason?.messageKey === "handOver.question";

  async function send(): Promise<void> {
    const typed = text.value;
    text.value = "";
    const result = await call("instruct", { sessionId, text: typed });
    error.value = result.ok ? null : result.error;
    if (!result.ok) text.value ||= typed;
  }

  return (
    <form class="instruction-form" onSubmit={(event) => event.preventDefault()}>
      <Alert error={error.value} />
      <input
        type="text"
        autocomplete="off"
        maxLength={2000}
        aria-label={t("instruction.label")}
        placeholder={t(isAsked ? "instruction.answerPlaceholder" : "instruction.label")}
        value={text.value}
        onInput={({ currentTarget }) => (text.value = currentTarget.value)}
      />
      <button disabled={!text.value.trim()} onClick={byPerson(send)}>
        {t("instruction.send")}
      </button>
    </form>
  );
}

/** What the person added to the shown session after this step; 0 is before the first. */
export function InstructionsAfter({ step }: { step: number }): JSX.Element {
  const added = shownSession.value?.instructions.filter(({ afterStep }) => afterStep === step);
  return (
    <>
      {added?.map(({ text }, index) => (
        <p key={index} class="instruction">
          <small>{t("instruction.yours")}</small> <span>{text}</span>
        </p>
      ))}
    </>
  );
}
