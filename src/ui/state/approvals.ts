import { signal } from "@preact/signals";
import type { ChosenAllowanceKind } from "../../core/records/allowance.ts";
import type { ApprovalRequest } from "../../core/records/approval-request.ts";
import type { TaplineError } from "../../core/messages/errors.ts";
import { call } from "../engine.ts";

/** Oldest first. An engine starts with none, and reports every change. */
export const approvals = signal<readonly ApprovalRequest[]>([]);

/** Returns the error, if the question is still open after it. One that has closed meanwhile says how in its step. */
export async function answerApproval(
  approvalId: string,
  approved: boolean,
  always?: ChosenAllowanceKind,
): Promise<TaplineError | null> {
  if (!approvals.value.some((open) => open.approvalId === approvalId)) return null;
  const answered = await call("answer_approval", { approvalId, approved, ...(always && { always }) });
  return answered.ok ? null : answered.error;
}
