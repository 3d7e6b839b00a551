import { AdbPacket, type AdbPacketInit } from "@yume-chan/adb";
import { Consumable, ReadableStream, StructDeserializeStream } from "@yume-chan/stream-extra";
import { deferred, quietly, withDeadline } from "../core/abort.ts";
import { fault } from "../core/errors.ts";
import { shorten } from "../core/template.ts";
import { authorize } from "./authorize.ts";
import type { Link } from "./transport.ts";

const openTimeoutMs = 10_000;

/** Takes a bridge's address as people type it, with or without its scheme. */
export function bridgeUrl(typed: string): string {
  const text = typed.trim().replace(/^http/i, "ws");
  const url = URL.parse(text.includes("://") ? text : `ws://${text}`);
  if (!url || !["ws:", "wss:"].includes(url.protocol) || url.hash)
    throw fault("bridge.url", { url: shorten(typed, 200) });
  return url.href;
}

/** Raw ADB packets over a binary WebSocket. Message boundaries mean nothing: it is a byte stream. */
export async function openBridgeLink(url: string, signal: AbortSignal): Promise<Link> {
  const socket = createSocket(url);
  const lost = deferred();
  const bytes = new ReadableStream<Uint8Array>({
    start(controller) {
      socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => controller.enqueue(new Uint8Array(data));
      socket.onclose = () => {
        lost.resolve();
        controller.close();
      };
    },
    cancel() {
      socket.onmessage = null;
      socket.onclose = () => lost.resolve();
    },
  });
  const unreachable = (): Error => fault("bridge.unreachable", { url });
  try {
    await withDeadline(
      openTimeoutMs,
      unreachable,
      signal,
      () =>
        new Promise((resolve, reject) => {
          socket.onopen = resolve;
          socket.onerror = () => reject(unreachable());
        }),
    );
  } catch (error) {
    socket.close();
    throw error;
  }
  const packets = {
    readable: bytes.pipeThrough(new StructDeserializeStream(AdbPacket)),
    writable: new Consumable.WritableStream<AdbPacketInit>({
      write: (packet) => socket.send(AdbPacket.serialize(packet) as Uint8Array<ArrayBuffer>),
    }),
  };
  return {
    signIn: (onPrompt, waiting) => authorize(packets, url, onPrompt, waiting),
    lost: lost.promise,
    release: () => quietly(() => socket.close()),
  };
}

function createSocket(url: string): WebSocket {
  try {
    return Object.assign(new WebSocket(url), { binaryType: "arraybuffer" });
  } catch {
    // An https page may not open ws:// beyond loopback.
    throw fault("bridge.unreachable", { url });
  }
}
