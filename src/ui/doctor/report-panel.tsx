import type { JSX } from "preact";
import type { DeviceInfo } from "../../core/device.ts";
import { checkIds } from "../../core/doctor.ts";
import { CopyButton } from "../components/copy-button.tsx";
import { useLiveCall } from "../components/use-result.ts";
import { t } from "../i18n/text.ts";
import type { Checks } from "./checklist.tsx";
import { reportText } from "./report.ts";
import { selfTests } from "./self-tests.ts";

/** The diagnostics for a bug report. They are shown in full, so that the person sees what they would copy. */
export function Report({ phone, checks }: { phone: DeviceInfo | undefined; checks: Checks }): JSX.Element {
  const latest = phone && selfTests.value[phone.deviceId];
  const engine = useLiveCall("diagnostics", {}, [checks, latest]);
  const text = reportText({
    build: import.meta.url.split("/").at(-1) ?? "",
    engine: engine?.ok ? engine.value : undefined,
    userAgent: navigator.userAgent,
    connection: phone?.kind,
    checks: checkIds.flatMap((id) => checks[id] ?? []),
    selfTest: typeof latest === "object" && latest.ok ? latest.value : undefined,
  });
  return (
    <section class="stack">
      <h2>{t("doctor.report.title")}</h2>
      <p>{t("doctor.report.lead")}</p>
      <pre class="diagnostics" tabIndex={0} role="region" aria-label={t("doctor.report.show")}>
        {text}
      </pre>
      <CopyButton label={t("doctor.report.copy")} text={text} />
    </section>
  );
}
