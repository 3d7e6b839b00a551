import type { Adb } from "@yume-chan/adb";
import serverUrl from "scrcpy-server.bin?url&no-inline";
import { sha256 } from "../../core/encoding.ts";
import { createError } from "../../core/messages/errors.ts";
import { pushFile } from "../push-file.ts";
import { scrcpyRelease } from "./release.ts";

/** Copies the server to the phone and gives its path. It deletes itself as it starts, so each run needs a copy. */
export type PushServer = (signal: AbortSignal) => Promise<string>;

/** Each purpose has its own file, so that one run cannot delete the copy that another is about to start. */
export function serverPusher(adb: Adb, purpose: "video" | "apps"): PushServer {
  const path = `/data/local/tmp/tapline-scrcpy-${purpose}.jar`;
  return async (signal) => {
    await pushFile(adb, new Blob([await loadServer(signal)]), path, signal);
    return path;
  };
}

/** This code runs on the person's phone, so it is checked here as well as in the build. */
async function loadServer(signal: AbortSignal): Promise<ArrayBuffer> {
  const bytes = await fetch(serverUrl, { signal, mode: "same-origin" }).then(
    (response) => response.arrayBuffer(),
    () => new ArrayBuffer(0),
  );
  signal.throwIfAborted();
  if ((await sha256(new Uint8Array(bytes))) !== scrcpyRelease.sha256) throw createError("video.server");
  return bytes;
}
