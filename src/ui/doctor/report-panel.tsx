import type { JSX } from "preact";
import type { DeviceInfo } from "../../core/device.ts";
import { checkIds } from "../../core/doctor.ts";
import { CopyButton } from "../components/copy-button.tsx";
import { t } from "../i18n/text.ts";
import type { Checks } from "./checklist.tsx";
import { reportText } from "./report.ts";
import { selfTests } from "./self-tests.ts";

export function Report({ phone, checks }: { phone: DeviceInfo | undefined; checks: Checks }): JSX.Element {
  const latest = phone && selfTests.value[phone.deviceId];
  const text = reportText({
    userAgent: navigator.userAgent,
    connection: phone?.kind,
    checks: checkIds.flatMap((id) => checks[id] ?? []),
    selfTest: typeof latest === "object" && latest.ok ? latest.value : undefined,
  });
  return (
    <section class="stack">
      <h2>{t("doctor.report.title")}</h2>
      <p>{t("doctor.report.lead")}</p>
      <CopyButton label={t("doctor.report.copy")} text={text} />
      <details>
        <summary>{t("doctor.report.show")}</summary>
        <pre>{text}</pre>
      </details>
    </section>
  );
}
