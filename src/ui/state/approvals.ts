import { signal } from "@preact/signals";
import type { ApprovalRequest } from "../../core/approval.ts";
import { call } from "../engine.ts";

/** Oldest first. */
export const approvals = signal<readonly ApprovalRequest[]>([]);

export async function loadApprovals(): Promise<void> {
  const result = await call("approvals", {});
  approvals.value = result.ok ? result.value : [];
}

export async function answerApproval(approvalId: string, approved: boolean): Promise<void> {
  const result = await call("answer_approval", { approvalId, approved });
  // It can only have closed meanwhile, and its step says how.
  if (!result.ok) await loadApprovals();
}
