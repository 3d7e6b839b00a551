import { createError } from "../core/messages/errors.ts";

/** A program and its arguments. Nothing in Tapline accepts shell text. */
export interface Command {
  readonly argv: readonly [program: string, ...args: string[]];
  /** Keeps only lines that match this extended regular expression, so that large dumps are not transferred. */
  readonly filter?: string;
  /** The Java archive that `app_process` runs. */
  readonly classPath?: string;
  /** It holds what was typed, or may hold a secret. adbd writes any other command to the phone's log. It takes no filter or class path. */
  readonly isPrivate?: boolean;
  readonly timeoutMs?: number;
  readonly maxBytes?: number;
}

export interface CommandOutput {
  stdout: Uint8Array<ArrayBuffer>;
  stderrLength: number;
  /** Standard output, then standard error. Android's tools report failures on either, often with exit code 0. */
  text: string;
  exitCode: number;
}

/** The one quoting function: the phone's shell reads the result as exactly this one word. */
export function quote(word: string): string {
  if (word.includes("\0")) throw createError("shell.nul");
  return /^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

export function commandLine({ argv, filter, classPath }: Command): string {
  const environment = classPath === undefined ? "" : `CLASSPATH=${quote(classPath)} `;
  const line = environment + argv.map(quote).join(" ");
  return filter === undefined ? line : `${line} | grep -E ${quote(filter)}`;
}

/** For the standard input of `sh`. The program takes the shell's place, so that closing the socket ends it. */
export function commandScript(argv: Command["argv"]): string {
  return `exec ${commandLine({ argv })}\n`;
}

/** Without shell v2 there is no exit packet, so an end marker proves that the output is whole. */
export function commandLineWithMarker(command: Command, marker: string): string {
  return `${commandLine(command)}; echo ${quote(marker)}$?`;
}

export function splitAtMarker(
  bytes: Uint8Array<ArrayBuffer>,
  marker: string,
): { stdout: Uint8Array<ArrayBuffer>; exitCode: number } | undefined {
  const tail = String.fromCharCode(...bytes.subarray(-(marker.length + 5)));
  const at = tail.lastIndexOf(marker);
  const exitCode = at === -1 ? undefined : /^(\d{1,3})\r?\n$/.exec(tail.slice(at + marker.length))?.[1];
  if (exitCode === undefined) return undefined;
  return { stdout: bytes.subarray(0, bytes.length - tail.length + at), exitCode: Number(exitCode) };
}

/** Old phones end lines with CRLF, or CRCRLF. */
export function linesOf(text: string): string[] {
  return text.split("\n").map((line) => line.trimEnd());
}
