import * as v from "valibot";
import { chosenAllowanceKinds } from "../../core/records/allowance.ts";
import { createError } from "../../core/messages/errors.ts";
import { flag, oneOf, nonEmptyText } from "../../core/schema.ts";
import { basicCommand, personOnly } from "./command.ts";

const id = nonEmptyText(2100);
const nothing = v.strictObject({});

/** The decisions that are the person's alone. */
export const personCommands = {
  approvals: personOnly(
    basicCommand("Lists the approvals that await an answer.", nothing, (_, { approvals }) =>
      approvals.list(),
    ),
  ),

  answer_approval: personOnly(
    basicCommand(
      "Approves or denies one input, and may allow its like for good.",
      v.strictObject({ approvalId: id, approved: flag, always: v.optional(oneOf(chosenAllowanceKinds)) }),
      async ({ approvalId, approved, always }, { approvals }) => {
        await approvals.answer(approvalId, approved, always);
        return {};
      },
    ),
  ),

  allowances: personOnly(
    basicCommand("Lists what the person has allowed for good.", nothing, (_, { approvals }) =>
      approvals.allowances.list(),
    ),
  ),

  revoke_allowances: personOnly(
    basicCommand(
      "Makes Tapline ask about these again.",
      v.strictObject({ allowanceIds: v.array(id) }),
      async ({ allowanceIds }, { approvals }) => {
        await approvals.allowances.revoke(({ allowanceId }) => allowanceIds.includes(allowanceId));
        return approvals.allowances.list();
      },
    ),
  ),

  instruct: personOnly(
    basicCommand(
      "Adds an instruction or an answer to a model's run.",
      v.strictObject({ sessionId: id, text: nonEmptyText(2000) }),
      async ({ sessionId, text }, { sessions }) => {
        const { run } = await sessions.requireOpen(sessionId);
        if (!run) throw createError("session.notRun");
        run.instruct(text);
        return {};
      },
    ),
  ),

  phone_owners: personOnly(
    basicCommand("Says who controls each phone, in any tab.", nothing, (_, { ownership }) =>
      ownership.owners(),
    ),
  ),

  held_phones: personOnly(
    basicCommand("Lists the phones that scripts may not start on.", nothing, (_, { holds }) => holds.list()),
  ),

  release_hold: personOnly(
    basicCommand(
      "Lets scripts start on a phone again.",
      v.strictObject({ deviceId: id }),
      async ({ deviceId }, { holds }) => {
        await holds.set(deviceId, false);
        return {};
      },
    ),
  ),
};
