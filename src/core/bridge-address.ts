import { checksum } from "./checksum.ts";

/** Takes a bridge's address as people type it, with or without its scheme. */
export function parseBridgeUrl(typed: string): URL | null {
  const text = typed.trim().replace(/^http(?=s?:\/\/)/i, "ws");
  const full = text.includes("://") ? text : `ws://${text}`;
  const url = URL.canParse(full) && !full.includes("#") ? new URL(full) : null;
  // Chromium escapes a space in a host, where the standard refuses it.
  return url && ["ws:", "wss:"].includes(url.protocol) && !url.hostname.includes("%") ? url : null;
}

export function isLoopback({ hostname }: Pick<URL, "hostname">): boolean {
  return /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/.test(hostname);
}

/** Whether its traffic crosses a network unencrypted. */
export function isExposed(url: URL): boolean {
  return url.protocol === "ws:" && !isLoopback(url);
}

export function isHostAndPort(text: string): boolean {
  const port = Number(/^(?:[a-z\d][\w.-]*|\[[\da-f:.]+(?:%\w+)?\]):(\d{1,5})$/i.exec(text)?.[1]);
  return port >= 1 && port <= 65535;
}

/**
 * The address as it may be shown or stored. A token in its user, path or query may be all that guards the phone, so
 * a checksum takes their place, which keeps two bridges on one host apart.
 */
export function publicAddress(address: string): string {
  const url = parseBridgeUrl(address);
  if (!url) return address;
  const root = `${url.protocol}//${url.host}/`;
  const isPublic = url.href.startsWith(root) && /^(~[\da-f]{8})?$/.test(url.href.slice(root.length));
  return isPublic ? address : `${root}~${checksum(url.href).toString(16).padStart(8, "0")}`;
}

/** With a serial, the id of one of an adb server's devices. */
export function bridgedDeviceId(url: string, serial?: string): string {
  const address = publicAddress(url);
  return serial === undefined ? `bridge:${address}` : `adb_server:${address}#${serial}`;
}

export function bridgeOfDevice(deviceId: string): URL | null {
  const url = /^(?:bridge|adb_server):([^#]+)/.exec(deviceId)?.[1];
  return url === undefined ? null : parseBridgeUrl(url);
}

/**
 * The first release made a phone's id of its bridge's whole address. This gives plain records with those addresses made
 * public, and the same object if there are none.
 */
export function withPublicAddresses<Records>(records: Records, deviceIds: readonly string[]): Records {
  return withAddresses(records, deviceIds, publicAddress);
}

/** For a file that goes to others, who could test a guessed token against the checksum. */
export function withNumberedAddresses<Records>(records: Records, deviceIds: readonly string[]): Records {
  return withAddresses(records, deviceIds, (address, index) =>
    publicAddress(address).replace(/~\w{8}$/, `~${String(index + 1).padStart(8, "0")}`),
  );
}

/** Replaces them wherever they stand: an id is also a key, and a part of messages. */
function withAddresses<Records>(
  records: Records,
  deviceIds: readonly string[],
  replace: (address: string, index: number) => string,
): Records {
  const changes = [...new Set(deviceIds.flatMap((deviceId) => bridgeOfDevice(deviceId)?.href ?? []))]
    .map((address, index) => ({ from: address, to: replace(address, index) }))
    .filter(({ from, to }) => from !== to)
    // The longest first, so that one which begins with another leaves no remainder.
    .sort((a, b) => b.from.length - a.from.length);
  if (changes.length === 0) return records;
  const json = changes.reduce(
    (text, { from, to }) => text.replaceAll(JSON.stringify(from).slice(1, -1), () => to),
    JSON.stringify(records),
  );
  return JSON.parse(json) as Records;
}
