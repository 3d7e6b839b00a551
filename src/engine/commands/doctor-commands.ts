import * as v from "valibot";
import { diagnostics } from "../../core/async/diagnostic-log.ts";
import { checkIds } from "../../core/doctor.ts";
import { flag, nonEmptyText, oneOf } from "../../core/schema.ts";
import { scrcpyRelease } from "../../phone/scrcpy/release.ts";
import { selfTest } from "../doctor/doctor-self-test.ts";
import { examine } from "../doctor/doctor.ts";
import { command, personOnly } from "./command.ts";

const deviceId = nonEmptyText(2100);

export const doctorCommands = {
  doctor: command(
    "Checks the browser, the connection and the phone, and gives the fix for each fault. `only` picks some checks.",
    v.strictObject({ deviceId: v.optional(deviceId), only: v.optional(v.array(oneOf(checkIds))) }),
    async ({ deviceId, only }, context) => ({
      checks: await examine(
        checkIds.filter((id) => only?.includes(id) ?? true),
        deviceId,
        context,
      ),
    }),
  ),

  diagnostics: personOnly(
    command("Gives the diagnostic log.", v.strictObject({}), () => ({
      scrcpy: scrcpyRelease.version,
      log: diagnostics.entries,
    })),
  ),

  self_test: personOnly(
    command(
      "Times each way of reading a phone. With `touch` it also opens Settings, scrolls and goes Home.",
      v.strictObject({ deviceId, touch: v.optional(flag, false) }),
      ({ deviceId, touch }, context) => selfTest(deviceId, touch, context),
    ),
  ),
};
