import { linesOf, type Command } from "./command.ts";
import { asDetail, parseFailure } from "./failure.ts";
import { userArguments } from "./users.ts";

/** Compiling takes a while, and some makers first ask on the phone's screen. With no user, all get the app. */
export function installCommand(path: string, user: number | null): Command {
  return { argv: ["pm", "install", "-r", ...userArguments(user), path], timeoutMs: 180_000 };
}

/** Why `pm install` failed, or null. Only the word "Success" counts, since old versions always exit with 0. */
export function parseInstallFailure(text: string): string | null {
  const lines = linesOf(text);
  if (lines.includes("Success")) return null;
  const reason = lines.find((line) => line.startsWith("Failure ["))?.replace(/^Failure \[|\]$/g, "");
  return asDetail(reason ?? parseFailure(text) ?? text) || "the installer gave no answer";
}
