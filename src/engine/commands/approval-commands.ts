import * as v from "valibot";
import { chosenAllowanceKinds } from "../../core/records/allowance.ts";
import { flag, oneOf } from "../../core/schema.ts";
import { id } from "../sessions/task-request.ts";
import { noArguments, personCommand } from "./command.ts";

export const approvalCommands = {
  approvals: personCommand("Lists the approvals that await an answer.", noArguments, (_, { approvals }) =>
    approvals.list(),
  ),

  answer_approval: personCommand(
    "Approves or denies one input, and may allow its like for good.",
    v.strictObject({ approvalId: id, approved: flag, always: v.optional(oneOf(chosenAllowanceKinds)) }),
    ({ approvalId, approved, always }, { approvals }) => approvals.answer(approvalId, approved, always),
  ),

  allowances: personCommand("Lists what the person has allowed for good.", noArguments, (_, { approvals }) =>
    approvals.allowances.list(),
  ),

  revoke_allowances: personCommand(
    "Makes Tapline ask about these again.",
    v.strictObject({ allowanceIds: v.array(id) }),
    async ({ allowanceIds }, { approvals }) => {
      await approvals.allowances.revoke(({ allowanceId }) => allowanceIds.includes(allowanceId));
      return approvals.allowances.list();
    },
  ),
};
