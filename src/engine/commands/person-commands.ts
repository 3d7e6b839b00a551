import * as v from "valibot";
import { chosenAllowanceKinds } from "../../core/records/allowance.ts";
import { createError } from "../../core/messages/errors.ts";
import { flag, oneOf, nonEmptyText } from "../../core/schema.ts";
import { command, personOnly } from "./command.ts";

const id = nonEmptyText(2100);
const nothing = v.strictObject({});

/** The decisions that are the person's alone. */
export const personCommands = {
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

  instruct: personOnly(
    command(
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
    command("Says who controls each phone, in any tab.", nothing, (_, { ownership }) => ownership.owners()),
  ),

  held_phones: personOnly(
    command("Lists the phones that scripts may not start on.", nothing, (_, { holds }) => holds.list()),
  ),

  release_hold: personOnly(
    command(
      "Lets scripts start on a phone again.",
      v.strictObject({ deviceId: id }),
      async ({ deviceId }, { holds }) => {
        await holds.set(deviceId, false);
        return {};
      },
    ),
  ),
};
