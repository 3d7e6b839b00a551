import { computed, effect, signal } from "@preact/signals";
import { sharedDraft } from "../state/draft.ts";
import { awaited } from "../state/tab-title.ts";
import { t } from "../i18n/text.ts";
import { isTabHidden } from "../state/visibility.ts";

const preference = sharedDraft("notifications", "on");
const permission = signal(currentPermission());

/** `default` is the browser's word for a permission that was never asked for. */
export const notificationState = computed(() => {
  if (permission.value !== "granted") return permission.value;
  return preference.value === "on" ? "on" : "off";
});

/** Call it from a click: it may show the browser's prompt. */
export async function switchNotifications(on: boolean): Promise<void> {
  preference.value = on ? "on" : "off";
  if (on && permission.value === "default") permission.value = await Notification.requestPermission();
}

/** Shows one notification for as long as a run waits for the person in a hidden tab. */
export function notifyWhileHidden(): void {
  const refresh = (): void => void (permission.value = currentPermission());
  document.addEventListener("visibilitychange", refresh);
  addEventListener("focus", refresh);

  const due = computed(() => (isTabHidden.value && notificationState.value === "on" ? awaited.value : null));
  effect(() => {
    const notification = due.value && show(due.value);
    return () => notification?.close();
  });
}

// The words are fixed: a notification can be read on a locked screen, so it holds nothing from the phone or the task.
function show(kind: "approval" | "handOver"): Notification | null {
  try {
    const notification = new Notification(t(`notify.${kind}`), {
      body: t(`notify.${kind}Body`),
      icon: "./icon.svg",
      requireInteraction: true,
    });
    notification.onclick = () => window.focus();
    return notification;
  } catch {
    // Chrome on Android grants the permission, but lets only a service worker use it.
    permission.value = "unsupported";
    return null;
  }
}

function currentPermission(): NotificationPermission | "unsupported" {
  return "Notification" in window ? Notification.permission : "unsupported";
}
