import * as v from "valibot";
import { chosenAllowanceKinds } from "../../core/records/allowance.ts";
import { flag, oneOf } from "../../core/schema.ts";
import { id } from "../sessions/task-request.ts";
import { command, personOnly } from "./command.ts";

const nothing = v.strictObject({});

export const approvalCommands = {
  approvals: personOnly(
    command("Lists the approvals that await an answer.", nothing, (_, { approvals }) => approvals.list()),
  ),

  answer_approval: personOnly(
    command(
      "Approves or denies one input, and may allow its like for good.",
      v.strictObject({ approvalId: id, approved: flag, always: v.optional(oneOf(chosenAllowanceKinds)) }),
      async ({ approvalId, approved, always }, { approvals }) => {
        await approvals.answer(approvalId, approved, always);
        return {};
      },
    ),
  ),

  allowances: personOnly(
    command("Lists what the person has allowed for good.", nothing, (_, { approvals }) =>
      approvals.allowances.list(),
    ),
  ),

  revoke_allowances: personOnly(
    command(
      "Makes Tapline ask about these again.",
      v.strictObject({ allowanceIds: v.array(id) }),
      async ({ allowanceIds }, { approvals }) => {
        await approvals.allowances.revoke(({ allowanceId }) => allowanceIds.includes(allowanceId));
        return approvals.allowances.list();
      },
    ),
  ),
};
