import { effect } from "@preact/signals";
import { t } from "../text/text.ts";
import { approvals } from "./approvals.ts";
import { activeSessions, isHandedOver } from "./sessions.ts";

/** A run is often left in a background tab, where only its title can call the person back. */
export function showWaitsInTitle(): void {
  effect(() => {
    if (approvals.value.length > 0) document.title = t("title.approval");
    else document.title = t(activeSessions.value.some(isHandedOver) ? "title.handOver" : "app.name");
  });
}
