import * as v from "valibot";
import { quietly } from "../core/abort.ts";
import { maxDemoPhones, maxPhoneNameLength } from "../core/device.ts";
import { fault } from "../core/errors.ts";
import { phrase, wholeNumber } from "../core/schema.ts";
import { bridgeAddress, bridgeCommands } from "./bridge-commands.ts";
import { command, personOnly } from "./command.ts";

const onePhone = v.strictObject({ deviceId: phrase(2100) });

export const phoneCommands = {
  connect: command(
    "Connects a phone, and resolves once its screen is visible.",
    v.variant("kind", [
      v.strictObject({ kind: v.literal("demo"), number: v.optional(wholeNumber(1, maxDemoPhones)) }),
      v.strictObject({ kind: v.literal("usb"), serial: v.optional(phrase(256)) }),
      v.strictObject({ kind: v.literal("bridge"), url: bridgeAddress }),
      v.strictObject({ kind: v.literal("adb_server"), url: bridgeAddress, serial: phrase(256) }),
    ]),
    async (request, { devices, caller }) => {
      const deviceId = await devices.connect(request);
      if (caller === "person" && "url" in request) await devices.bridges.remember(request);
      return { deviceId };
    },
  ),

  connect_chosen: personOnly(
    command(
      "Connects the phone that the person picked in the browser's chooser.",
      v.strictObject({ serial: v.optional(v.string("must be text")) }),
      async ({ serial }, { devices }) => ({ deviceId: await devices.connectChosen(serial ?? "") }),
    ),
  ),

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

  reconnect: command("Connects a listed phone again.", onePhone, async ({ deviceId }, { devices }) => {
    await devices.require(deviceId).connect();
    return { deviceId };
  }),

  disconnect: command(
    "Hands a phone back to other programs.",
    onePhone,
    async ({ deviceId }, { devices, sessions }) => {
      const released = fault("phone.released");
      await quietly(() => sessions.owner(deviceId)?.session.close("cancelled", released.message, released));
      await devices.disconnect(deviceId);
      return {};
    },
  ),

  devices: command("Lists the phones that this tab knows.", v.strictObject({}), (_, { devices }) =>
    devices.list(),
  ),

  ...bridgeCommands,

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
