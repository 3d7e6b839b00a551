import { signal } from "@preact/signals";
import type { ApprovalRequest } from "../../core/approval.ts";
import { call } from "../engine.ts";

/** Oldest first. An engine starts with none, and reports every change. */
export const approvals = signal<readonly ApprovalRequest[]>([]);

/** It fails only when the question has closed meanwhile, and then the step says how. */
export async function answerApproval(approvalId: string, approved: boolean): Promise<void> {
  if (approvals.value.some((open) => open.approvalId === approvalId))
    await call("answer_approval", { approvalId, approved });
}
