import type { SessionSummary } from "../../core/records/records.ts";
import { listText } from "../i18n/list-text.ts";
import { t } from "../i18n/text.ts";
import { phoneById } from "./phones.ts";

/** A phone that is no longer listed goes by the name that it had in the session. */
export function nameOfPhone(deviceId: string, session?: SessionSummary): string {
  return phoneById(deviceId)?.name ?? session?.phoneNames?.[deviceId] ?? t("phone.absent", { deviceId });
}

export function namesOfPhones(session: SessionSummary): string {
  return listText(session.deviceIds.map((deviceId) => nameOfPhone(deviceId, session)));
}
