import type { Intent } from "../android/apps.ts";
import { createError } from "../core/messages/errors.ts";
import type { Link } from "../core/records/link.ts";
import { fill, shorten } from "../core/messages/template.ts";
import { parseAddress } from "./address.ts";
import { isSettingsPage, placeholdersOf, signatureOf } from "./template.ts";

/** These run script, read the phone's private files, or name any component with any extras. */
const forbiddenSchemes = ["javascript", "file", "content", "intent", "android-app", "data"];

/** Android matches schemes in lower case only. The rest stays as given: apps differ on what is encoded. */
export function intentForUrl(url: string): Intent & { url: string } {
  const { scheme } = parseAddress(url);
  if (scheme === "" || /\p{Cc}/u.test(url)) throw createError("link.invalid", { url: shorten(url, 200) });
  if (forbiddenSchemes.includes(scheme)) throw createError("link.forbidden", { scheme: `${scheme}:` });
  return { url: scheme + url.slice(scheme.length) };
}

/** Fills exactly the declared placeholders, percent-encoded, so that no value can change the link's shape. */
export function intentForLink(link: Link, params: Readonly<Record<string, string>>): Intent {
  const { template, action } = link;
  const declared = placeholdersOf(template);
  const given = Object.keys(params);
  if (given.length !== declared.length || !declared.every((name) => given.includes(name))) {
    throw createError("link.params", { link: signatureOf(link) });
  }
  // Encoding leaves dots alone, and ".." would climb out of the path.
  const vanishing = placeholdersOf(parseAddress(template ?? "").path).find((name) =>
    /^\.{0,2}$/.test(params[name] ?? ""),
  );
  if (vanishing !== undefined) throw createError("link.value", { name: vanishing });
  const encoded = Object.entries(params).map(
    ([name, value]) => [name, encodeURIComponent(value.toWellFormed())] as const,
  );
  return {
    ...(template !== undefined && intentForUrl(fill(template, Object.fromEntries(encoded)))),
    ...(action !== undefined && { action }),
    ...(!isSettingsPage(link) && { package: link.package }),
  };
}
