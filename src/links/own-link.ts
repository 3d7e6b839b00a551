import { isPackageName } from "../android/component.ts";
import { createError } from "../core/messages/errors.ts";
import type { OwnLink } from "../core/records/link.ts";
import { shorten } from "../core/messages/template.ts";
import { parseAddress } from "./address.ts";
import { learnedPrefix } from "./catalog.ts";
import { intentForUrl } from "./intents.ts";
import { registry } from "./registry.ts";
import { literalsOf } from "./template.ts";

/** Validates a link that the user typed. An empty template or action counts as absent. */
export function readOwnLink(typed: Record<keyof OwnLink, string>): OwnLink {
  const { id, package: app, template, action } = typed;
  if (!/^[a-z][\w.-]{0,59}$/i.test(id)) throw createError("ownLink.id");
  if (id.startsWith(learnedPrefix) || registry.some((link) => link.id === id))
    throw createError("ownLink.idReserved", { id });
  if (!isPackageName(app)) throw createError("ownLink.package", { package: shorten(app, 80) });
  if (template === "" && action === "") throw createError("ownLink.empty");
  // Intent actions have the same form as package names.
  if (action !== "" && !isPackageName(action))
    throw createError("ownLink.action", { action: shorten(action, 80) });
  return {
    id,
    package: app,
    ...(template !== "" && { template: readTemplate(template) }),
    ...(action !== "" && { action }),
  };
}

function readTemplate(template: string): string {
  if (parseAddress(template).scheme === "") throw createError("ownLink.scheme");
  if (/[\s\p{Cc}]/u.test(template)) throw createError("ownLink.space");
  const { url } = intentForUrl(template);
  if (literalsOf(url).some((literal) => /[{}]/.test(literal))) throw createError("ownLink.placeholder");
  return url;
}
