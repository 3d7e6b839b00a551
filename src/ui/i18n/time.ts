import { computed } from "@preact/signals";
import { locale } from "./language.ts";
import { t } from "./text.ts";

const dateFormat = computed(
  () =>
    new Intl.DateTimeFormat(locale.value, {
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
    }),
);

export function dateText(epochMs: number): string {
  return dateFormat.value.format(epochMs);
}

export function durationText(ms: number): string {
  if (ms < 1000) return t("time.milliseconds", { count: Math.round(ms) });
  if (ms < 60_000) return t("time.seconds", { count: Math.round(ms / 100) / 10 });
  const seconds = Math.round(ms / 1000);
  return t("time.minutes", { minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
}
