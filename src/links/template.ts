import type { Link } from "../core/records/link.ts";

const placeholder = /\{(\w+)\}/g;

export function placeholdersOf(template = ""): string[] {
  return [...new Set(Array.from(template.matchAll(placeholder), ([, name = ""]) => name))];
}

export function literalsOf(template: string): string[] {
  return template.split(placeholder).filter((_, index) => index % 2 === 0);
}

/** Makers move these into packages of their own, so they are not tied to one. */
export function isSettingsPage({ action }: Link): boolean {
  return action?.startsWith("android.settings.") ?? false;
}

export function signatureOf({ id, template }: Link): string {
  return `${id}(${placeholdersOf(template).join(", ")})`;
}
