import { version } from "../../../package.json";
import type { LogEntry } from "../../core/async/diagnostic-log.ts";
import type { DeviceInfo } from "../../core/device.ts";
import type { Check, Measurement, SelfTest, TouchResult } from "../../core/doctor.ts";
import type { TaplineError } from "../../core/messages/errors.ts";

export interface ReportContents {
  userAgent: string;
  /** The name of the page's script, which holds the hash of its contents. */
  build: string;
  engine: { scrcpy: string; log: readonly LogEntry[] } | undefined;
  connection: DeviceInfo["kind"] | undefined;
  checks: Check[];
  selfTest: SelfTest | undefined;
}

/**
 * For a bug report, so it is the same in every language. It is made of message keys and numbers, never of messages:
 * those quote the phone, and no filter could tell a serial or a line of the screen from other words.
 */
export function reportText({
  userAgent,
  build,
  engine,
  connection,
  checks,
  selfTest,
}: ReportContents): string {
  const lines = [
    `Tapline ${version}, ${build}`,
    `scrcpy: ${engine?.scrcpy ?? "unknown"}`,
    `browser: ${userAgent}`,
    `connection: ${connection ?? "none"}`,
  ];
  lines.push("", "Checks", ...checks.map(checkLine));
  if (selfTest) {
    const { model, capture, measurements, touch } = selfTest;
    lines.push("", "Self-test", `phone: ${model ?? "unknown"}`, `capture: ${capture}`);
    lines.push(...measurements.map(measurementLine), ...(touch?.steps.map(touchLine) ?? []));
  }
  if (engine) lines.push("", "Log", ...engine.log.map(logLine));
  return lines.join("\n");
}

function logLine({ at, source, text }: LogEntry): string {
  return `${new Date(at).toISOString().slice(11, 23)} ${source}: ${text}`;
}

function checkLine({ id, status, messageKey, params, cause }: Check): string {
  const numbers = Object.entries(params).flatMap(([name, value]) =>
    typeof value === "number" ? [`${name}=${value}`] : [],
  );
  return `${id}: ${[status, messageKey, ...numbers, ...(cause ? [errorName(cause)] : [])].join(", ")}`;
}

function measurementLine(measurement: Measurement): string {
  const { id, status } = measurement;
  if (status === "pass") return `${id}: ${measurement.ms} ms`;
  return `${id}: ${status}, ${status === "fail" ? errorName(measurement.error) : measurement.reason}`;
}

function touchLine(step: TouchResult): string {
  if ("error" in step) return `${step.id}: fail, ${errorName(step.error)}`;
  const { status, messageKey, settled } = step.verdict;
  return `${step.id}: ${step.ms} ms, ${status}, ${messageKey}${settled ? "" : ", unsettled"}`;
}

function errorName({ code, messageKey }: TaplineError): string {
  return `${code} (${messageKey})`;
}
