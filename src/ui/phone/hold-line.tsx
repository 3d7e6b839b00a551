import type { JSX } from "preact";
import { byPerson } from "../components/trusted.ts";
import { heldPhoneIds, releaseHold } from "../state/holds.ts";
import { sessionOn } from "../state/sessions.ts";
import { t } from "../i18n/text.ts";

export function HoldLine({ deviceId }: { deviceId: string }): JSX.Element | null {
  if (!heldPhoneIds.value.includes(deviceId) || sessionOn(deviceId)) return null;
  return (
    <small>
      {t("hold.text")}{" "}
      <button type="button" class="link" onClick={byPerson(() => releaseHold(deviceId))}>
        {t("hold.release")}
      </button>
    </small>
  );
}
