import type { SessionRecord } from "../../core/records/records.ts";
import { phoneLetter } from "../../core/status.ts";
import { t } from "../i18n/text.ts";

/** The phone's name at the time of the session. With several phones, it includes the letter that the model used. */
export function phoneLabel({ deviceIds, phoneNames = {} }: SessionRecord, deviceId: string): string {
  const name = new Map(Object.entries(phoneNames)).get(deviceId) ?? t("phone.absent", { deviceId });
  const index = deviceIds.indexOf(deviceId);
  return deviceIds.length > 1 && index >= 0 ? t("viewer.phone", { letter: phoneLetter(index), name }) : name;
}
