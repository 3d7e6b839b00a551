import type { Command } from "../command.ts";

/** Android 7 brought the flag that leaves TalkBack running. */
export const firstApiWithReader = 24;

export function readerCommand(classPath: string): Command {
  return {
    argv: ["app_process", "/", "com.callstack.agentdevice.snapshothelper.TaplineLauncher"],
    classPath,
  };
}

export interface FrameHeader {
  /** `ready`, `tree`, `cut`, `error`, `fatal` or `toast`. */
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
