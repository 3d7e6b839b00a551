import { ReadableStream } from "@yume-chan/stream-extra";
import { deferred, withDeadline } from "../../core/async/abort.ts";
import { createError } from "../../core/messages/errors.ts";

const openTimeoutMs = 10_000;

/** A TCP connection behind a WebSocket. Message boundaries mean nothing: it is a byte stream. */
export interface BridgeSocket {
  readable: ReadableStream<Uint8Array>;
  /** The first four bytes, which name the reply in both of ADB's protocols. Fewer if it closes first. */
  firstWord: Promise<string>;
  closed: Promise<undefined>;
  send: (bytes: Uint8Array) => void;
  close: () => void;
}

export async function openBridgeSocket(url: string, signal: AbortSignal): Promise<BridgeSocket> {
  signal.throwIfAborted();
  const socket = createSocket(url);
  const closed = deferred<undefined>();
  const firstWord = deferred<string>();
  let word = "";
  let isReading = true;
  const readable = new ReadableStream<Uint8Array>({
    start(controller) {
      socket.onmessage = ({ data }: MessageEvent<ArrayBuffer | string>) => {
        const bytes = typeof data === "string" ? new TextEncoder().encode(data) : new Uint8Array(data);
        word += String.fromCharCode(...bytes.subarray(0, 4 - word.length));
        if (word.length === 4) firstWord.resolve(word);
        if (isReading) controller.enqueue(bytes);
      };
      socket.onclose = () => {
        firstWord.resolve(word);
        closed.resolve(undefined);
        if (isReading) controller.close();
      };
    },
    cancel() {
      isReading = false;
    },
  });
  const unreachable = (): Error => createError("bridge.unreachable", { url });
  const opening = new Promise((resolve, reject) => {
    socket.onopen = resolve;
    socket.onerror = () => reject(unreachable());
  });
  try {
    await withDeadline(openTimeoutMs, unreachable, signal, () => opening);
  } catch (error) {
    socket.close();
    throw error;
  }
  return {
    readable,
    firstWord: firstWord.promise,
    closed: closed.promise,
    send(bytes) {
      if (socket.readyState === WebSocket.OPEN) socket.send(bytes as Uint8Array<ArrayBuffer>);
    },
    close: () => socket.close(),
  };
}

function createSocket(url: string): WebSocket {
  try {
    return Object.assign(new WebSocket(url), { binaryType: "arraybuffer" });
  } catch {
    // An https page may not open ws:// beyond loopback.
    throw createError("bridge.unreachable", { url });
  }
}
