import { AdbPacket, type AdbPacketInit } from "@yume-chan/adb";
import { Consumable, StructDeserializeStream } from "@yume-chan/stream-extra";
import { ignoreErrors } from "../../core/async/abort.ts";
import { createError } from "../../core/messages/errors.ts";
import { authorize } from "./authorize.ts";
import { openBridgeSocket } from "./bridge-socket.ts";
import type { PhoneConnection } from "./phone-connection.ts";

/** Sends raw ADB packets straight to a phone's port. */
export async function openBridgeConnection(url: string, signal: AbortSignal): Promise<PhoneConnection> {
  const socket = await openBridgeSocket(url, signal);
  const packets = {
    readable: socket.readable.pipeThrough(new StructDeserializeStream(AdbPacket)),
    writable: new Consumable.WritableStream<AdbPacketInit>({
      write: (packet) => socket.send(AdbPacket.serialize(packet)),
    }),
  };
  // The library has no TLS, and would wait in vain.
  const refusal = new AbortController();
  void socket.firstWord.then((word) => word === "STLS" && refusal.abort(createError("bridge.needsTls")));
  return {
    kind: "bridge",
    authenticate: (onPrompt, waiting) =>
      authorize(packets, url, onPrompt, AbortSignal.any([waiting, refusal.signal])),
    lost: socket.closed,
    lostError: createError("bridge.lost"),
    release: () => ignoreErrors(socket.close),
  };
}
