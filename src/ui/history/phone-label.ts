import type { SessionRecord } from "../../core/records/records.ts";
import { phoneLetter } from "../../core/status.ts";
import { t } from "../i18n/text.ts";

/** The name that it had then. Among several, also the letter by which the model knew it. */
export function phoneLabel({ deviceIds, phoneNames = {} }: SessionRecord, deviceId: string): string {
  const name = new Map(Object.entries(phoneNames)).get(deviceId) ?? t("phone.absent", { deviceId });
  const index = deviceIds.indexOf(deviceId);
  return deviceIds.length > 1 && index >= 0 ? t("viewer.phone", { letter: phoneLetter(index), name }) : name;
}
