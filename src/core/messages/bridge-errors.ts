import type { ErrorCode } from "./error-codes.ts";

/** What can go wrong on the way to a phone through a bridge or an adb server. */
export const bridgeErrors = {
  "bridge.url": [
    "invalid_arguments",
    "“{url}” is not a WebSocket address. Use the form ws://127.0.0.1:PORT.",
  ],
  "bridge.unreachable": [
    "device_offline",
    "No bridge answered at {url}. Start the bridge, check its port and that it allows this page's origin, then connect again.",
  ],
  "bridge.noTarget": [
    "device_offline",
    "The bridge at {url} is running, but no phone or adb server answers behind it. Check the last address in its command, and run “adb tcpip 5555” or “adb start-server”.",
  ],
  "bridge.isServer": [
    "invalid_arguments",
    "An adb server answers at {url}, not a phone. Add it on the Phones page with the route “Through an adb server” (kind “adb_server”).",
  ],
  "bridge.isPhone": [
    "invalid_arguments",
    "A phone answers at {url}, not an adb server. Use the route “Straight to a phone” (kind “bridge”).",
  ],
  "bridge.needsTls": [
    "device_unauthorized",
    "This is a phone's Wireless debugging port, which needs pairing. On the Phones page, use the route “Through an adb server”.",
  ],
  "bridge.lost": [
    "connection_lost",
    "The connection to the phone was lost. Check that the bridge is running and that the phone is still connected behind it.",
  ],
  "server.unlisted": [
    "device_not_found",
    "The adb server lists no device “{serial}”. Plug it in, start it or connect to its address, then try again.",
  ],
  "server.notReady": [
    "device_offline",
    "The adb server lists {serial} as “{state}”. Wait until Android has started, or plug it in again.",
  ],
  "server.noPermission": [
    "device_access_denied",
    "The operating system refuses the adb server access to {serial}. Add a udev rule for it, and plug it in again.",
  ],
  "server.twins": [
    "invalid_arguments",
    "The adb server lists several devices as {serial}. Connect those phones over USB or by their addresses instead.",
  ],
  "server.address": [
    "invalid_arguments",
    "“{address}” is not a phone's address. Use the form HOST:PORT, such as 192.168.1.20:5555.",
  ],
  "server.connectFailed": [
    "device_offline",
    "The adb server could not connect to {address}. Check the address, and pair first if it is for Wireless debugging. It said: {detail}",
  ],
  "server.pairFailed": [
    "device_unauthorized",
    "The adb server could not pair with {address}. Use the address and code that the phone shows under “Pair device with pairing code”. It said: {detail}",
  ],
  "server.cannotPair": [
    "command_failed",
    "This adb server is too old to pair. Install Android's platform tools 30 or later, and restart the server.",
  ],
  "server.refused": [
    "command_failed",
    "The adb server refused the request. Update or restart it. It said: {detail}",
  ],
} as const satisfies Record<string, readonly [ErrorCode, string]>;
