import { AdbCommand, AdbPacket, calculateChecksum } from "@yume-chan/adb";
import { withDeadline } from "../../core/async/abort.ts";
import type { BridgeKind } from "../../core/device.ts";
import { createError, type CodedError } from "../../core/messages/errors.ts";
import { openBridgeSocket } from "./bridge-socket.ts";

/** A phone and an adb server each ignore the other's handshake, or close the socket. */
const replyTimeoutMs = 3000;

const protocols = {
  bridge: { greeting: phoneGreeting, replies: ["AUTH", "CNXN", "STLS"] },
  adb_server: { greeting: () => new TextEncoder().encode("000chost:version"), replies: ["OKAY"] },
};

/** Throws unless the expected thing answers behind the bridge. It offers no key, so a phone shows no prompt. */
export async function probeBridge(url: string, expected: BridgeKind, signal: AbortSignal): Promise<void> {
  if (await answersAs(url, expected, signal)) return;
  if (!(await answersAs(url, expected === "bridge" ? "adb_server" : "bridge", signal)))
    throw createError("bridge.noTarget", { url });
  throw createError(expected === "bridge" ? "bridge.isServer" : "bridge.isPhone", { url });
}

async function answersAs(url: string, kind: BridgeKind, signal: AbortSignal): Promise<boolean> {
  const { greeting, replies } = protocols[kind];
  const socket = await openBridgeSocket(url, signal);
  const silent = (): CodedError => createError("bridge.noTarget", { url });
  try {
    socket.send(greeting());
    return replies.includes(await withDeadline(replyTimeoutMs, silent, signal, () => socket.firstWord));
  } catch {
    signal.throwIfAborted();
    return false;
  } finally {
    socket.close();
  }
}

function phoneGreeting(): Uint8Array {
  const command = AdbCommand.Connect;
  const payload = new TextEncoder().encode("host::");
  const version = 0x01000001;
  const maxPayload = 4096;
  const checksum = calculateChecksum(payload);
  return AdbPacket.serialize({
    command,
    arg0: version,
    arg1: maxPayload,
    checksum,
    magic: ~command,
    payload,
  });
}
