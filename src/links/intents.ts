import type { Intent } from "../android/apps.ts";
import { fault } from "../core/errors.ts";
import { fill, shorten } from "../core/template.ts";
import { registry, type Link } from "./registry.ts";

/** These run script, read the phone's private files, or name any component with any extras. */
const forbiddenSchemes = ["javascript", "file", "content", "intent", "android-app", "data"];

/** Android matches schemes in lower case only. The rest stays as given: apps differ on what is encoded. */
export function intentForUrl(url: string): Intent {
  const scheme = /^([a-z][a-z\d+.-]*):/i.exec(url)?.[1]?.toLowerCase();
  if (scheme === undefined || /\p{Cc}/u.test(url)) throw fault("link.invalid", { url: shorten(url, 200) });
  if (forbiddenSchemes.includes(scheme)) throw fault("link.forbidden", { scheme: `${scheme}:` });
  return { url: scheme + url.slice(scheme.length) };
}

/** Fills exactly the declared placeholders, percent-encoded, so that no value can change the link's shape. */
export function intentForLink(id: string, params: Readonly<Record<string, string>>): Intent {
  const link = registry.find((each) => each.id === id);
  if (!link) throw fault("link.unknown", { id });
  const declared = placeholdersOf(link);
  const given = Object.keys(params);
  if (given.length !== declared.length || !declared.every((name) => given.includes(name))) {
    throw fault("link.params", { link: describeLink(link) });
  }
  const encoded = Object.entries(params).map(
    ([name, value]) => [name, encodeURIComponent(value.toWellFormed())] as const,
  );
  return {
    ...(link.template !== undefined && { url: fill(link.template, Object.fromEntries(encoded)) }),
    // Makers move Settings pages into packages of their own, so an action is not tied to one.
    ...(link.action === undefined ? { package: link.package } : { action: link.action }),
  };
}

/** The links of these apps, as a planner is shown them. */
export function linksOf(packages: readonly string[]): string[] {
  return registry
    .filter((link) => link.action !== undefined || packages.includes(link.package))
    .map(describeLink);
}

function describeLink(link: Link): string {
  return `${link.id}(${placeholdersOf(link).join(", ")})${link.source === "unverified" ? " unverified" : ""}`;
}

function placeholdersOf({ template = "" }: Link): string[] {
  return Array.from(template.matchAll(/\{(\w+)\}/g), ([, name = ""]) => name);
}
