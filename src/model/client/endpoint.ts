import { createError } from "../../core/messages/errors.ts";
import type { Endpoint } from "../../core/records/profile.ts";
import { protocolPaths } from "../protocols/protocols.ts";

/** Takes the URL and key as people paste them. It never appends /v1, since some providers end in /v3 or /v4. */
export function cleanEndpoint(endpoint: Endpoint): Endpoint {
  const { apiKey: pastedKey = "", ...rest } = endpoint;
  const baseUrl = cleanUrl(endpoint.baseUrl);
  const apiKey = pastedKey.trim().replace(/^Bearer(\s+|$)/i, "");
  // fetch would refuse most other characters itself, with an error that quotes the key.
  if (/[^\x21-\x7e]/.test(apiKey)) throw createError("model.keyCharacters");
  return { ...rest, baseUrl, model: endpoint.model.trim(), ...(apiKey ? { apiKey } : {}) };
}

/** Where requests to a clean endpoint go: the path comes before the query. */
export function requestUrl({ baseUrl, protocol }: Endpoint, path = protocolPaths[protocol]): URL {
  const url = new URL(baseUrl);
  url.pathname = url.pathname.replace(/\/$/, "") + path;
  return url;
}

/** The error does not quote the text, which may hold a password or be a key pasted into the wrong field. */
function cleanUrl(pasted: string): string {
  const text = pasted.trim();
  if (!/^https?:\/\/\S+$/i.test(text) || !URL.canParse(text)) throw createError("model.url");
  const { origin, pathname, search, username, password } = new URL(text);
  if (username || password) throw createError("model.url");
  const path = pathname.replace(/\/+$/, "");
  const ending = Object.values(protocolPaths).find((each) => path.endsWith(each));
  return origin + (ending ? path.slice(0, -ending.length) : path) + search;
}
