import { shorten } from "../core/messages/template.ts";
import { linesOf } from "./command.ts";

const failureStart =
  /^(?:Error\b|ERROR\b|Security exception|[\w.$]{0,200}(?:Exception|Error)\b|Killed$|Aborted\b|Segmentation fault|Unknown command|Invalid arguments|Usage:|cmd: |\S{0,40}sh: )/;

/** The line in which one of Android's tools says why it failed, or null. The last one is the most exact. */
export function parseFailure(text: string): string | null {
  // MIUI prints a harmless stack trace about its theme whenever a Java tool starts.
  const line = linesOf(text).findLast((line) => failureStart.test(line) && !line.includes("/theme_config/"));
  return line === undefined ? null : asDetail(line);
}

/** Trims a tool's output to fit into the middle of one of our sentences. */
export function asDetail(text: string): string {
  return shorten(text.trim().replace(/\.$/, ""), 400);
}
