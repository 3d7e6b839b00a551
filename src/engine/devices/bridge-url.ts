import { parseBridgeUrl } from "../../core/bridge-address.ts";
import { createError } from "../../core/messages/errors.ts";
import { shorten } from "../../core/messages/template.ts";

export function bridgeUrl(typed: string): string {
  const url = parseBridgeUrl(typed);
  if (!url) throw createError("bridge.url", { url: shorten(typed, 200) });
  return url.href;
}
