import { AdbFeature, adbSyncPush, AdbSyncSocket, type AdbTransport } from "@yume-chan/adb";
import type { ReadableStream } from "@yume-chan/stream-extra";
import { ignoreErrors, withDeadline } from "../core/async/abort.ts";
import { createError } from "../core/messages/errors.ts";
import { canUse } from "./transport/phone-connection.ts";

/** 10 s, and more for a large file: even a poor cable carries 1 MB a second. */
function timeoutFor({ size }: Blob): number {
  return 10_000 + size / 1000;
}

/** The folder must exist: Android 9 cannot make one during a push. */
export async function pushFile(
  adb: AdbTransport,
  file: Blob,
  filename: string,
  signal: AbortSignal,
): Promise<void> {
  const timeoutMs = timeoutFor(file);
  const timedOut = (): Error =>
    createError("shell.timeout", { program: "push", seconds: Math.round(timeoutMs / 1000) });
  await withDeadline(timeoutMs, timedOut, signal, async () => {
    const socket = new AdbSyncSocket(await adb.connect("sync:"), adb.maxPayloadSize);
    const v2 = canUse(adb, AdbFeature.SendReceiveV2);
    try {
      // The library declares its own stream type, but takes the platform's.
      await adbSyncPush({
        v2,
        socket,
        filename,
        file: file.stream() as unknown as ReadableStream<Uint8Array>,
      });
    } finally {
      await ignoreErrors(() => socket.close());
    }
  });
}
