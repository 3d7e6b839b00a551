import { computed, signal } from "@preact/signals";

const hash = signal(location.hash);

export const homeLink = "#/";
export const doctorLink = "#/doctor";

export const showsDoctor = computed(() => hash.value === doctorLink);

export const shownSessionId = computed(() => /^#\/sessions\/([^/?]+)$/.exec(hash.value)?.[1] ?? null);

export function sessionLink(sessionId: string): string {
  return `#/sessions/${sessionId}`;
}

export function navigate(link: string): void {
  location.hash = link;
  // `hashchange` comes a task later, and the engine's next event may not wait for it.
  hash.value = location.hash;
}

export function followAddressBar(): void {
  addEventListener("hashchange", () => (hash.value = location.hash));
}
