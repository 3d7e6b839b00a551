import type { Point } from "../../core/geometry.ts";
import { chunksOf } from "./chunks.ts";
import type { Command } from "../command.ts";
import { parseFailure } from "../failure.ts";

const startUpMs = 10_000;
/** `input` waits until the app has handled each key. */
const msPerKey = 50;
/** From Android 12 the keys are injected by the system itself, where Stop cannot end a command. */
const keysPerCommand = 50;
export const unknownKeyCommand: Command = { argv: ["input", "keyevent", "KEYCODE_UNKNOWN"] };

export function tapCommand(at: Point): Command {
  return { argv: ["input", "tap", whole(at.x), whole(at.y)] };
}

/** Blocks for the whole gesture. From a point to itself it is a long press. */
export function swipeCommand(from: Point, to: Point, durationMs: number): Command {
  return {
    argv: ["input", "swipe", ...[from.x, from.y, to.x, to.y, durationMs].map(whole)],
    timeoutMs: startUpMs + durationMs,
  };
}

export function keyEventsCommands(keyCodes: readonly number[]): Command[] {
  return chunksOf(keyCodes, keysPerCommand).map((codes) => ({
    argv: ["input", "keyevent", ...codes.map(String)],
    timeoutMs: startUpMs + codes.length * msPerKey,
  }));
}

/** `input text` turns `%s` into a space and has no escape, so a command ends between the two. */
export function textCommands(asciiText: string): Command[] {
  return asciiText
    .split(/(?<=%)(?=s)/)
    .flatMap((part) => chunksOf(Array.from(part), keysPerCommand))
    .map((characters) => ({
      argv: ["input", "text", characters.join("")],
      timeoutMs: startUpMs + characters.length * msPerKey,
    }));
}

/** Android 12 has the command too, but there the last key arrives without its modifiers. */
export const firstApiWithKeyCombinations = 33;

/** Presses the keys in order, and releases them once all are down. */
export function keyCombinationCommand(keyCodes: readonly number[]): Command {
  return { argv: ["input", "keycombination", ...keyCodes.map(String)] };
}

export function parseInputFailure(text: string): "denied" | "unsupported-characters" | "failed" | null {
  if (isInjectionDenied(text)) return "denied";
  // The key map has no events for a character, and `input text` does not check.
  if (text.includes("NullPointerException") && /null array|\.sendText\(/.test(text))
    return "unsupported-characters";
  return parseFailure(text) === null ? null : "failed";
}

/** Every wording of the refusal, from `input` or from scrcpy's server, names the permission. */
export function isInjectionDenied(line: string): boolean {
  return /\bINJECT_EVENTS?\b/.test(line);
}

function whole(value: number): string {
  return String(Math.round(value));
}
