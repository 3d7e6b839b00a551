import { computed } from "@preact/signals";
import { locale } from "./language.ts";
import { t } from "./text.ts";

const dayAndTime = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;
const thisYearFormat = computed(() => new Intl.DateTimeFormat(locale.value, dayAndTime));
const otherYearFormat = computed(
  () => new Intl.DateTimeFormat(locale.value, { ...dayAndTime, year: "numeric" }),
);

export function dateText(epochMs: number): string {
  const isThisYear = new Date(epochMs).getFullYear() === new Date().getFullYear();
  return (isThisYear ? thisYearFormat : otherYearFormat).value.format(epochMs);
}

export function durationText(ms: number): string {
  if (ms < 1000) return t("time.milliseconds", { count: Math.round(ms) });
  if (ms < 60_000) return t("time.seconds", { count: Math.round(ms / 100) / 10 });
  const seconds = Math.round(ms / 1000);
  return t("time.minutes", { minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
}
