import * as v from "valibot";
import { fault } from "../core/errors.ts";
import { flag, phrase } from "../core/schema.ts";
import { basicCommand, personOnly } from "./command.ts";

const id = phrase(2100);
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
      "Approves or denies one input.",
      v.strictObject({ approvalId: id, approved: flag }),
      ({ approvalId, approved }, { approvals }) => {
        approvals.answer(approvalId, approved);
        return {};
      },
    ),
  ),

  instruct: personOnly(
    basicCommand(
      "Adds an instruction or an answer to a model's run.",
      v.strictObject({ sessionId: id, text: phrase(2000) }),
      async ({ sessionId, text }, { sessions }) => {
        const { run } = await sessions.requireOpen(sessionId);
        if (!run) throw fault("session.notRun");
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
