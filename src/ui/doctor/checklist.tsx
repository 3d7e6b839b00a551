import type { JSX } from "preact";
import { checkIds, udev, type Check, type CheckId } from "../../core/doctor.ts";
import { CopyButton } from "../components/copy-button.tsx";
import { findingText, t } from "../i18n/text.ts";
import { ResultRow } from "./result-row.tsx";

export type Checks = Partial<Record<CheckId, Check>>;

const udevCommands = `echo '${udev.rule}' |\n  sudo tee ${udev.file}\nsudo udevadm control --reload-rules`;

export function Checklist({
  checks,
  onCheckAgain,
}: {
  checks: Checks;
  onCheckAgain: () => void;
}): JSX.Element {
  return (
    <section class="stack">
      <div class="spread">
        <h2 aria-live="polite">{summaryText(Object.values(checks))}</h2>
        <button type="button" class="small" onClick={onCheckAgain}>
          {t("doctor.again")}
        </button>
      </div>
      <ol class="card rows" aria-label={t("doctor.checklist")}>
        {checkIds.map((id) => {
          const check = checks[id];
          return (
            <ResultRow key={id} title={t(`doctor.check.${id}`)} status={check?.status}>
              {check && <Advice check={check} />}
            </ResultRow>
          );
        })}
      </ol>
    </section>
  );
}

function Advice({ check }: { check: Check }): JSX.Element {
  const isDenied = check.messageKey === "usb.denied";
  return (
    <>
      <p>{isDenied ? t("doctor.usbDenied") : findingText(check)}</p>
      {/* A missing Windows driver keeps the phone out of the chooser, so no error ever names it. */}
      {(isDenied || check.messageKey === "usb.noPhone") && (
        <details open={isDenied}>
          <summary>{t("doctor.systemHelp")}</summary>
          <div class="stack">
            <p>{t("doctor.linux")}</p>
            <pre>{udevCommands}</pre>
            <CopyButton label={t("doctor.copyCommands")} text={udevCommands} />
            <p>{t("doctor.windows")}</p>
          </div>
        </details>
      )}
    </>
  );
}

function summaryText(checks: Check[]): string {
  if (checks.length < checkIds.length) return t("doctor.status.pending");
  const count = checks.filter(({ status }) => status === "fail" || status === "warn").length;
  if (count === 0) return t("doctor.noProblems");
  return count === 1 ? t("doctor.oneProblem") : t("doctor.problems", { count });
}
