import type { JSX } from "preact";
import { DeleteProfileDialog } from "../models/profile-picker.tsx";
import { ConnectOptions } from "../phone/connect.tsx";
import { PhonePanel } from "../phone/phone-panel.tsx";
import { History } from "../session/history.tsx";
import { SessionPanel } from "../session/session-panel.tsx";
import { establishedPhones, shownPhone } from "../state/phones.ts";
import { shownSessionId } from "../state/route.ts";
import { TaskForm } from "../task/task-form.tsx";
import { t } from "../i18n/text.ts";
import { SeveralPhones } from "../wall/several-phones.tsx";

export function RunView(): JSX.Element {
  const phone = shownPhone.value;
  const hasPhones = establishedPhones.value.length > 0;
  return (
    <main class="run-view">
      <h1 class="visually-hidden">{t("app.name")}</h1>
      {phone && <PhonePanel key={phone.deviceId} phone={phone} />}
      {!phone && hasPhones && (
        <div class="phone-panel stack">
          <SeveralPhones />
        </div>
      )}
      <div class="side-panel">
        {hasPhones ? (
          <div class="stack">
            <TaskForm />
            <DeleteProfileDialog />
          </div>
        ) : (
          <section class="stack">
            <h2>{t("connect.none")}</h2>
            <ConnectOptions />
          </section>
        )}
        <History />
      </div>
      <SessionPanel key={shownSessionId.value} />
    </main>
  );
}
