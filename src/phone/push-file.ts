import type { Adb } from "@yume-chan/adb";
import type { ReadableStream } from "@yume-chan/stream-extra";
import { withDeadline } from "../core/async/abort.ts";
import { createError } from "../core/messages/errors.ts";
import { closeAfter } from "./close-after.ts";
import { logged } from "./logged.ts";

export function pushFile(adb: Adb, blob: Blob, filename: string, signal: AbortSignal): Promise<void> {
  // A large file gets more time. Even a poor cable carries 1 MB a second.
  const timeoutMs = 10_000 + blob.size / 1000;
  const timedOut = (): Error =>
    createError("shell.timeout", { program: "push", seconds: Math.round(timeoutMs / 1000) });
  const push = async (limited: AbortSignal): Promise<void> => {
    const sync = await adb.sync();
    // The library declares its own stream type, but takes the platform's.
    const file = blob.stream() as unknown as ReadableStream<Uint8Array>;
    await closeAfter(
      () => sync.dispose(),
      limited,
      () => sync.write({ filename, file }),
    );
  };
  return logged("push", `${blob.size} bytes`, () => withDeadline(timeoutMs, timedOut, signal, push));
}
