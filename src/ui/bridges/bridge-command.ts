import { isHostAndPort, isLoopback, parseBridgeUrl } from "../../core/bridge-address.ts";
import type { BridgeKind } from "../../core/device.ts";

/** The port is outside 5554 to 5585, where adb looks for emulators. */
const defaultPorts = { adb_server: "5038", bridge: "5039" };
const adbServer = "127.0.0.1:5037";

export function defaultAddress(kind: BridgeKind): string {
  return `ws://127.0.0.1:${defaultPorts[kind]}`;
}

/** The line to paste into a terminal. It always listens on loopback, and takes no text that it has not checked. */
export function bridgeCommand(
  kind: BridgeKind,
  typed: { origin: string; bridge: string; phone: string },
): string {
  const url = parseBridgeUrl(typed.bridge);
  const port = url?.port && isLoopback(url) ? url.port : defaultPorts[kind];
  const phone =
    [typed.phone.trim(), `${typed.phone.trim()}:5555`].find(isHostAndPort) ?? "PHONE_ADDRESS:5555";
  const target = kind === "bridge" ? phone : adbServer;
  return `websockify --auth-plugin ExpectOrigin --auth-source ${typed.origin} 127.0.0.1:${port} ${target}`;
}
