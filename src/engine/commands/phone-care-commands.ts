import * as v from "valibot";
import { maxPhoneNameLength } from "../../core/device.ts";
import { command, personOnly } from "./command.ts";
import { onePhone } from "./phone-commands.ts";

/** A connected phone's name and apps. */
export const phoneCareCommands = {
  name_phone: personOnly(
    command(
      "Names a phone. An empty name goes back to its model.",
      v.strictObject({
        ...onePhone.entries,
        name: v.pipe(
          v.string("must be text"),
          v.transform((name) => name.replace(/\s+/g, " ").trim()),
          v.maxLength(maxPhoneNameLength, `must be at most ${maxPhoneNameLength} characters`),
        ),
      }),
      async ({ deviceId, name }, { devices }) => ({ name: await devices.rename(deviceId, name) }),
    ),
  ),

  install_apk: personOnly(
    command(
      "Installs an APK that the person chose.",
      v.strictObject({ ...onePhone.entries, file: v.file() }),
      async ({ deviceId, file }, { devices }) => {
        await devices.require(deviceId).requirePhone().installApk(file);
        return {};
      },
    ),
  ),

  apps: command("Lists the apps that a phone can launch.", onePhone, ({ deviceId }, { devices }) => {
    const phone = devices.require(deviceId).requirePhone();
    return phone.apps.list(phone.connection);
  }),
};
