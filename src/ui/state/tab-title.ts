import { computed, effect } from "@preact/signals";
import { t } from "../i18n/text.ts";
import { approvals } from "./approvals.ts";
import { page } from "./route.ts";
import { activeSessions, isHandedOver } from "./sessions.ts";

/** What a run is waiting for the person to do. */
export const awaited = computed(() => {
  if (approvals.value.length > 0) return "approval";
  return activeSessions.value.some(isHandedOver) ? "handOver" : null;
});

/** The title names the page. A run is often left in a background tab, so its waits come first. */
export function showWaitsInTitle(): void {
  effect(() => {
    if (awaited.value) document.title = t(`title.${awaited.value}`);
    else if (page.value === "run") document.title = t("app.name");
    else document.title = `${t(`page.${page.value}`)} · ${t("app.name")}`;
  });
}
