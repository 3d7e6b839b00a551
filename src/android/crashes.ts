import { shorten } from "../core/messages/template.ts";
import { linesOf, type Command } from "./command.ts";
import { isPackageName } from "./component.ts";

/** A crash is named only in its first lines, so the tail must be longer than a deep stack trace. */
export const crashLogCommand: Command = {
  argv: ["logcat", "-b", "crash", "-d", "-v", "threadtime", "-t", "500"],
};

export interface Crash {
  /** Differs from crash to crash, and stays the same while the log grows. */
  id: string;
  package: string;
  excerpt: string;
}

/** What one process logged about one crash. */
interface Report {
  id: string;
  kind: "java" | "native";
  messages: string[];
}

const maxExcerptLines = 12;
const maxExcerptBytes = 1500;
const maxLineLength = 200;

const logLine = /^((?:\d{4}-)?\d\d-\d\d [\d:.]{8,18}) +(\d+) +\d+ [A-Z] (AndroidRuntime|DEBUG) *: /;

/** The newest crash of an app. Those of system daemons are skipped. */
export function parseLatestCrash(text: string): Crash | null {
  for (const report of reportsIn(text).reverse()) {
    const packageName = crashedPackage(report);
    if (packageName === null) continue;
    const lines = report.kind === "java" ? javaSummary(report.messages) : nativeSummary(report.messages);
    return { id: report.id, package: packageName, excerpt: excerptOf(lines) };
  }
  return null;
}

function reportsIn(text: string): Report[] {
  const reports: Report[] = [];
  // Two processes that die together interleave their lines.
  const byWriter = new Map<string, Report>();
  for (const line of linesOf(text)) {
    const [prefix, time = "", writer = "", tag] = logLine.exec(line) ?? [];
    if (prefix === undefined) continue;
    const message = line.slice(prefix.length).trim();
    const kind = tag === "DEBUG" ? "native" : "java";
    if (message.startsWith(kind === "java" ? "FATAL EXCEPTION" : "*** *** ***")) {
      const report: Report = { id: `${time} ${writer}`, kind, messages: [] };
      reports.push(report);
      byWriter.set(writer, report);
    }
    byWriter.get(writer)?.messages.push(message);
  }
  return reports;
}

function crashedPackage({ kind, messages }: Report): string | null {
  const naming = kind === "java" ? /^Process: ([^\s,]+)/ : />>> (\S{1,300}) <<<$/;
  return packageOfProcess(naming.exec(messages.find((message) => naming.test(message)) ?? "")?.[1]);
}

/** The top of the trace, and the root cause, which Java prints last. */
function javaSummary(messages: readonly string[]): string[] {
  const cause = messages.findLastIndex((message) => message.startsWith("Caused by: "));
  const half = maxExcerptLines / 2;
  return cause < half ? [...messages] : [...messages.slice(0, half), ...messages.slice(cause)];
}

/** Leaves out the registers and the build's fingerprint. */
function nativeSummary(messages: readonly string[]): string[] {
  return messages.filter((message) => /^(?:pid: |signal \d|Abort message: |Cause: |#\d+ pc )/.test(message));
}

function excerptOf(lines: readonly string[]): string {
  const text = lines
    .slice(0, maxExcerptLines)
    .map((line) => shorten(line, maxLineLength))
    .join("\n");
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(maxExcerptBytes)).read);
}

export interface ErrorDialog {
  kind: "crashed" | "not_responding";
  package: string;
}

/** The system gives these windows English titles, whatever the phone's language. */
export function parseErrorDialog(focusedWindowTitle: string | null): ErrorDialog | null {
  const [, problem, process] =
    /^Application (Error|Not Responding): (\S+)/.exec(focusedWindowTitle ?? "") ?? [];
  const packageName = packageOfProcess(process);
  if (packageName === null) return null;
  return { kind: problem === "Error" ? "crashed" : "not_responding", package: packageName };
}

/** An app's further processes are named `package:suffix`. */
function packageOfProcess(process: string | undefined): string | null {
  const [name = ""] = process?.split(":", 1) ?? [];
  return isPackageName(name) ? name : null;
}
