import * as v from "valibot";
import type { ServerDevice } from "../../core/device.ts";
import { nonEmptyText } from "../../core/schema.ts";
import { connectAddress, listDevices, pairAddress } from "../../phone/adb-server/requests.ts";
import { probeBridge } from "../../phone/transport/bridge-probe.ts";
import { bridgeUrl } from "../devices/bridge-url.ts";
import { noArguments, command, personCommand } from "./command.ts";
import { bridgeAddress } from "./phone-commands.ts";

const oneBridge = v.strictObject({ url: bridgeAddress });
const pairingCode = v.pipe(v.string("must be text"), v.trim(), v.regex(/^\d{6}$/, "must be six digits"));

/** Each request has a deadline of its own, and nothing else ends it. */
const uninterrupted = (): AbortSignal => new AbortController().signal;

export const bridgeCommands = {
  adb_devices: command(
    "Lists the devices of the adb server behind a bridge.",
    oneBridge,
    async ({ url }): Promise<ServerDevice[]> => {
      const devices = await listDevices(bridgeUrl(url), uninterrupted());
      return devices.map(({ serial, state, model }) => ({ serial, state, model }));
    },
  ),

  adb_connect: personCommand(
    "Has an adb server connect to a phone's address, or pair with it when a code is given.",
    v.strictObject({ ...oneBridge.entries, address: nonEmptyText(300), code: v.optional(pairingCode) }),
    async ({ url, address, code }) => {
      if (code === undefined) await connectAddress(bridgeUrl(url), address, uninterrupted());
      else await pairAddress(bridgeUrl(url), address, code, uninterrupted());
    },
  ),

  add_adb_server: personCommand(
    "Remembers an adb server, and follows its devices.",
    oneBridge,
    async ({ url }, { devices }) => {
      await probeBridge(bridgeUrl(url), "adb_server", uninterrupted());
      await devices.bridges.remember({ kind: "adb_server", url });
    },
  ),

  list_bridges: personCommand("Lists the remembered bridges.", noArguments, (_, { devices }) =>
    devices.bridges.list(),
  ),

  forget_bridge: personCommand("Stops connecting through a bridge.", oneBridge, ({ url }, { devices }) =>
    devices.bridges.forget(url),
  ),
};
