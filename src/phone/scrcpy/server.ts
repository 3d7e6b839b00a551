import type { Adb } from "@yume-chan/adb";
import { AdbScrcpyClient } from "@yume-chan/adb-scrcpy";
import { ReadableStream } from "@yume-chan/stream-extra";
import serverUrl from "scrcpy-server.bin?url&no-inline";
import { withDeadline } from "../../core/abort.ts";
import { fault } from "../../core/errors.ts";
import { scrcpyRelease } from "./release.ts";

/** Copies the server to the phone and gives its path. It deletes itself as it starts, so each run needs a copy. */
export type PushServer = (signal: AbortSignal) => Promise<string>;

const pushTimeoutMs = 10_000;

/** Each purpose has its own file, so that one run cannot delete the copy that another is about to start. */
export function serverPusher(adb: Adb, purpose: "video" | "apps"): PushServer {
  const path = `/data/local/tmp/tapline-scrcpy-${purpose}.jar`;
  return async (signal) => {
    const bytes = await loadServer(signal);
    const file = new ReadableStream<Uint8Array>({
      start(controller) {
        controller.enqueue(bytes);
        controller.close();
      },
    });
    const timedOut = (): Error => fault("shell.timeout", { program: "push", seconds: pushTimeoutMs / 1000 });
    await withDeadline(pushTimeoutMs, timedOut, signal, () => AdbScrcpyClient.pushServer(adb, file, path));
    return path;
  };
}

/** This code runs on the person's phone, so it is checked here as well as in the build. */
async function loadServer(signal: AbortSignal): Promise<Uint8Array> {
  const bytes = await fetch(serverUrl, { signal }).then(
    (response) => response.arrayBuffer(),
    () => new ArrayBuffer(0),
  );
  signal.throwIfAborted();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hex !== scrcpyRelease.sha256) throw fault("video.server");
  return new Uint8Array(bytes);
}
