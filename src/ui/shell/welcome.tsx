import type { JSX } from "preact";
import { FirstExample } from "../flows/example-button.tsx";
import { ConnectOptions } from "../phone/connect.tsx";
import { DoctorLink } from "../phone/doctor-link.tsx";
import { History } from "../session/history.tsx";
import { t } from "../i18n/text.ts";

export function Welcome(): JSX.Element {
  return (
    <main class="welcome">
      <h1>{t("welcome.title")}</h1>
      <p class="lead">{t("welcome.lead")}</p>
      <ConnectOptions>
        <section class="example-offer">
          <div>
            <h2>{t("example.title")}</h2>
            <p>{t("example.help")}</p>
          </div>
          <FirstExample />
        </section>
      </ConnectOptions>
      <dl class="primer">
        {(["prepare", "model", "watch"] as const).map((topic) => (
          <div key={topic}>
            <dt>{t(`welcome.${topic}`)}</dt>
            <dd>{t(`welcome.${topic}Help`)}</dd>
          </div>
        ))}
      </dl>
      <DoctorLink label={t("doctor.linkFirst")} />
      <History />
    </main>
  );
}
