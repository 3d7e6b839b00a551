import { isLoopback } from "../../core/bridge-address.ts";

/** Chrome asks the user before a public page may reach either of these, and each has its own permission. */
export type LocalSpace = "loopback" | "local";

const localHost =
  /^(?:[^.:]+|.+\.(?:local|lan|internal|home\.arpa)|(?:10\.\d+|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01]))\.\d+\.\d+|\[f[cde].*\])$/;

/** Where an address seems to be. Plain http counts as local: from a secure page, nothing else can be reached by it. */
export function localSpaceOf(url: Pick<URL, "protocol" | "hostname">): LocalSpace | undefined {
  if (isLoopback(url)) return "loopback";
  return url.protocol === "http:" || localHost.test(url.hostname) ? "local" : undefined;
}

/** Whether reaching the address needs a permission that this page does not have. */
export async function lacksPermission(url: URL): Promise<boolean> {
  const space = localSpaceOf(url);
  // Only a page is subject to it, and not one that is itself on loopback.
  if (!space || !("location" in globalThis) || localSpaceOf(location) === "loopback") return false;
  for (const name of [`${space}-network`, "local-network-access"]) {
    const status = await navigator.permissions.query({ name: name as PermissionName }).catch(() => undefined);
    if (status) return status.state !== "granted";
  }
  // Before Chrome 142 there is no such permission.
  return false;
}
