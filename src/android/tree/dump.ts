import { createError, type CodedError } from "../../core/messages/errors.ts";
import type { Command, CommandOutput } from "../command.ts";
import { parseFailure } from "../failure.ts";
import { maxTreeBytes } from "./hierarchy.ts";

/** Android waits up to 10 s for the screen to rest, after starting Java and before walking the tree. */
export function dumpCommand(path: string): Command {
  return { argv: ["uiautomator", "dump", path], timeoutMs: 20_000 };
}

export function readDumpCommand(path: string): Command {
  return { argv: ["cat", path], maxBytes: maxTreeBytes };
}

const killedExitCode = 137;

/** Why a dump, or reading its file, failed. Most failures exit with 0 and leave an earlier file in place. */
export function parseDumpFailure({
  text,
  exitCode,
}: Pick<CommandOutput, "text" | "exitCode">): CodedError | null {
  // Within a tree, any of the words below may be text on the screen.
  if (text.includes("<hierarchy")) return null;
  if (text.includes("could not get idle state")) return createError("tree.notIdle");
  if (text.includes("null root node")) return createError("tree.noWindow");
  if (text.includes(" dumped to: ")) return null;

  // A second UiAutomation client is refused, which often shows only as its being killed.
  const failure = parseFailure(text);
  if (text.includes("already registered") || failure === "Killed" || exitCode === killedExitCode)
    return createError("tree.inUse");
  if (failure === null && exitCode === 0) return null;
  return createError("tree.failed", { detail: failure ?? `exit code ${exitCode}` });
}
