import * as v from "valibot";
import { diagnostics } from "../../core/async/diagnostic-log.ts";
import { checkIds } from "../../core/doctor.ts";
import { flag, oneOf } from "../../core/schema.ts";
import { scrcpyRelease } from "../../phone/scrcpy/release.ts";
import { selfTest } from "../doctor/doctor-self-test.ts";
import { examine } from "../doctor/doctor.ts";
import { id } from "../sessions/task-request.ts";
import { noArguments, command, personCommand } from "./command.ts";

export const doctorCommands = {
  doctor: command(
    "Checks the browser, the connection and the phone, and gives the fix for each fault. `only` picks some checks.",
    v.strictObject({ deviceId: v.optional(id), only: v.optional(v.array(oneOf(checkIds))) }),
    async ({ deviceId, only }, context) => ({
      checks: await examine(
        checkIds.filter((check) => only?.includes(check) ?? true),
        deviceId,
        context,
      ),
    }),
  ),

  diagnostics: personCommand("Gives the diagnostic log.", noArguments, () => ({
    scrcpy: scrcpyRelease.version,
    log: diagnostics.entries,
  })),

  self_test: personCommand(
    "Times each way of reading a phone. With `touch` it also opens Settings, scrolls and goes Home.",
    v.strictObject({ deviceId: id, touch: v.optional(flag, false) }),
    ({ deviceId, touch }, context) => selfTest(deviceId, touch, context),
  ),
};
