import type { DeviceInfo } from "../../core/device.ts";
import type { Check, Measurement, SelfTest, TouchResult } from "../../core/doctor.ts";
import type { TaplineError } from "../../core/messages/errors.ts";

export interface ReportParts {
  userAgent: string;
  connection: DeviceInfo["kind"] | undefined;
  checks: Check[];
  selfTest: SelfTest | undefined;
}

/**
 * For a bug report, so it is the same in every language. It is made of message keys and numbers, never of messages:
 * those quote the phone, and no filter could tell a serial or a line of the screen from other words.
 */
export function reportText({ userAgent, connection, checks, selfTest }: ReportParts): string {
  const lines = ["Tapline report", `browser: ${userAgent}`, `connection: ${connection ?? "none"}`];
  lines.push("", "Checks", ...checks.map(checkLine));
  if (selfTest) {
    const { model, capture, measurements, touch } = selfTest;
    lines.push("", "Self-test", `phone: ${model ?? "unknown"}`, `capture: ${capture}`);
    lines.push(...measurements.map(measurementLine), ...(touch?.steps.map(touchLine) ?? []));
  }
  return lines.join("\n");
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
