import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../components/button.tsx";
import { t } from "../i18n/text.ts";
import { InspectButton, InspectorLayer, InspectorPanel, isInspecting } from "../inspector/inspector.tsx";
import { PhoneControls } from "../phone/phone-controls.tsx";
import { shownPhone } from "../state/phones.ts";

/** The phone with its inspector. It stays when inspecting is switched off, so that the person can go to the next screen. */
export function FlowPhone(): JSX.Element {
  const phone = shownPhone.value;
  const wasShown = useSignal(isInspecting.value);
  const isShown = phone !== undefined && wasShown.value;
  return (
    <section class="flow-phone" aria-label={t("inspector.phone")}>
      <div class="button-row">
        <Button
          class="small"
          icon={isShown ? "close" : "target"}
          label={t(isShown ? "inspector.hidePhone" : "inspector.showPhone")}
          disabled={!phone}
          onClick={() => (wasShown.value = isInspecting.value = !isShown)}
        />
        {isShown && <InspectButton phone={phone} />}
        {!phone && <small>{t("inspector.needsPhone")}</small>}
      </div>
      {isShown && (
        <>
          <div key={phone.deviceId} class="stack">
            <PhoneControls phone={phone} />
            <InspectorLayer />
          </div>
          <InspectorPanel phone={phone} />
        </>
      )}
    </section>
  );
}
