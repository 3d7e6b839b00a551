import type { Adb } from "@yume-chan/adb";
import serverUrl from "scrcpy-server.bin?url&no-inline";
import treeReaderUrl from "tree-reader.bin?url&no-inline";
import { sha256 } from "../core/encoding.ts";
import { createError } from "../core/messages/errors.ts";
import { pushFile } from "./push-file.ts";
import { scrcpyRelease } from "./scrcpy/release.ts";
import { treeReaderRelease } from "./tree/release.ts";

/** Copies a program to the phone and gives its path. The copy is deleted as it starts, so each run needs one. */
export type PushProgram = (signal: AbortSignal) => Promise<string>;

const scrcpy = { url: serverUrl, hash: scrcpyRelease.sha256, damaged: "video.server" } as const;
const reader = { url: treeReaderUrl, hash: treeReaderRelease.sha256, damaged: "tree.readerFile" } as const;

/** Each purpose has its own file, so that one run cannot delete the copy that another is about to start. */
const programs = {
  "scrcpy-video": scrcpy,
  "scrcpy-apps": scrcpy,
  "scrcpy-clipboard": scrcpy,
  "tree-reader": reader,
  "clipboard-helper": reader,
} as const;

export type ProgramName = keyof typeof programs;

export function programPusher(adb: Adb, name: ProgramName): PushProgram {
  const { url, hash, damaged } = programs[name];
  const path = `/data/local/tmp/tapline-${name}.jar`;
  return async (signal) => {
    const bytes = await fetch(url, { signal, mode: "same-origin" }).then(
      (response) => response.arrayBuffer(),
      () => new ArrayBuffer(0),
    );
    signal.throwIfAborted();
    // This code runs on the person's phone, so it is checked here as well as in the build.
    if ((await sha256(new Uint8Array(bytes))) !== hash) throw createError(damaged);
    await pushFile(adb, new Blob([bytes]), path, signal);
    return path;
  };
}
