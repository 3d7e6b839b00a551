import type { Adb } from "@yume-chan/adb";
import type { ReadableStream } from "@yume-chan/stream-extra";
import { quietly, withDeadline } from "../core/abort.ts";
import { fault } from "../core/errors.ts";

/** 10 s, and more for a large file: even a poor cable carries 1 MB a second. */
function timeoutFor({ size }: Blob): number {
  return 10_000 + size / 1000;
}

export async function pushFile(adb: Adb, file: Blob, filename: string, signal: AbortSignal): Promise<void> {
  const timeoutMs = timeoutFor(file);
  const timedOut = (): Error =>
    fault("shell.timeout", { program: "push", seconds: Math.round(timeoutMs / 1000) });
  await withDeadline(timeoutMs, timedOut, signal, async () => {
    const sync = await adb.sync();
    try {
      // The library declares its own stream type, but takes the platform's.
      await sync.write({ filename, file: file.stream() as unknown as ReadableStream<Uint8Array> });
    } finally {
      await quietly(() => sync.dispose());
    }
  });
}
