import type { Command } from "../command.ts";

/** Android 7 brought the flag that leaves TalkBack running. */
export const firstApiWithReader = 24;

const javaPackage = "com.callstack.agentdevice.snapshothelper";

export function readerCommand(classPath: string): Command {
  return { argv: ["app_process", "/", `${javaPackage}.TaplineLauncher`], classPath };
}

/** adbd hangs up on a program as its connection ends, and this one then still has a clip to put back. */
export function clipboardHelperCommand(classPath: string): Command {
  return { argv: ["nohup", "app_process", "/", `${javaPackage}.TaplineClipboard`], classPath };
}

/** Each word is encoded as a form's value is, so that it holds no space or newline. */
export function requestLine(id: number, words: readonly string[]): string {
  const encoded = words.map((word) => new URLSearchParams([["", word]]).toString().slice("=".length));
  return `${[id, ...encoded].join(" ")}\n`;
}

export interface FrameHeader {
  /** `ready`, `fatal`, `toast`, or the answer to a request. */
  kind: string;
  bytes: number;
  /** The request that it answers, or 0. */
  id: number;
}

/** Null for any other line, such as the stack traces that MIUI prints. */
export function parseFrameHeader(line: string): FrameHeader | null {
  const [, kind, bytes, id] = /tapline-tree (\w+) (\d{1,10}) (\d{1,10})$/.exec(line) ?? [];
  return kind === undefined ? null : { kind, bytes: Number(bytes), id: Number(id) };
}
