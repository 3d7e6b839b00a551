import type { BridgeKind, DeviceInfo } from "./device.ts";

/** Takes a bridge's address as people type it, with or without its scheme. */
export function parseBridgeUrl(typed: string): URL | null {
  const text = typed.trim().replace(/^http(?=s?:\/\/)/i, "ws");
  const full = text.includes("://") ? text : `ws://${text}`;
  const url = URL.canParse(full) && !full.includes("#") ? new URL(full) : null;
  // Chromium escapes a space in a host, where the standard refuses it.
  return url && ["ws:", "wss:"].includes(url.protocol) && !url.hostname.includes("%") ? url : null;
}

export function isLoopback({ hostname }: URL): boolean {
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

export function isBridged(kind: DeviceInfo["kind"]): kind is BridgeKind {
  return kind === "bridge" || kind === "adb_server";
}

/** With a serial, the id of one of an adb server's devices. */
export function bridgedDeviceId(url: string, serial?: string): string {
  return serial === undefined ? `bridge:${url}` : `adb_server:${url}#${serial}`;
}

export function bridgeOfDevice(deviceId: string): URL | null {
  const url = /^(?:bridge|adb_server):([^#]+)/.exec(deviceId)?.[1];
  return url === undefined ? null : parseBridgeUrl(url);
}
