import type { JSX } from "preact";
import { maxPhonesPerSession } from "../../core/status.ts";
import { Spinner } from "../components/icon.tsx";
import { owners } from "../state/owners.ts";
import { chosenPhones, establishedPhones } from "../state/phones.ts";
import { sessionLink, shownSessionId } from "../state/route.ts";
import { sessionOn } from "../state/sessions.ts";
import { t } from "../i18n/text.ts";

/** A session of this tab can be stopped here, so a start waits only for another tab's. */
export function canStartOnChosen(): boolean {
  const chosen = chosenPhones.value;
  return (
    chosen.length > 0 && chosen.every(({ deviceId, state }) => state === "online" && !sessionOn(deviceId))
  );
}

/** Shows why a task cannot start on the chosen phones. */
export function StartBlockers({ isStarting }: { isStarting: boolean }): JSX.Element {
  const chosen = chosenPhones.value;
  return (
    <div class="obstacles" aria-live="polite">
      {chosen.length === 0 && establishedPhones.value.length > 1 && (
        <small>{t("choice.needed", { max: maxPhonesPerSession })}</small>
      )}
      {chosen.map(({ deviceId, name, state }) => {
        const owner = owners.value[deviceId];
        if (state !== "online")
          return chosen.length > 1 && <small key={deviceId}>{t("choice.offline", { name })}</small>;
        if (!owner || (owner.inThisTab && owner.sessionId === shownSessionId.value)) return null;
        const isWaiting = isStarting && !owner.inThisTab;
        return (
          <small key={deviceId}>
            {isWaiting && <Spinner />}
            {t(isWaiting ? "busy.waiting" : owner.inThisTab ? "busy.here" : "busy.elsewhere", { name })}{" "}
            <a class="one-line" href={sessionLink(owner.sessionId)}>
              {owner.objective}
            </a>
          </small>
        );
      })}
    </div>
  );
}
