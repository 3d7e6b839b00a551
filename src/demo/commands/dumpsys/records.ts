import type { Task } from "../../system/activity-manager.ts";
import { fullClassName, type Page } from "../../system/app.ts";
import type { Phone } from "../../system/phone.ts";

/** A foldable shows this activity on its cover display. */
export const coverActivity = `ActivityRecord{${identityHash("cover")} u0 com.android.systemui/.subscreen.SubHomeActivity t900}`;
export const coverWindow = windowName("com.android.systemui/com.android.systemui.subscreen.SubHomeActivity");

export function appWindow({ users }: Phone, { app }: Task, page: Page): string {
  return windowName(`${app.package}/${fullClassName(app.package, page.activity)}`, users.userOf(app.package));
}

export function windowName(title: string, user = 0): string {
  return `Window{${identityHash(title)} u${user} ${title}}`;
}

export function activityRecord({ users }: Phone, { app, id, pages }: Task, page: Page): string {
  const hash = identityHash(`${id} ${pages.indexOf(page)} ${page.activity}`);
  return `ActivityRecord{${hash} u${users.userOf(app.package)} ${app.package}/${page.activity} t${id}}`;
}

/** Stands in for Java's identity hash: the same object prints the same digits. */
export function identityHash(seed: string): string {
  return Array.from(seed)
    .reduce((hash, character) => Math.imul(hash ^ character.charCodeAt(0), 0x01000193) & 0xfffffff, 0x11c9dc5)
    .toString(16);
}
