import { ADB_SERVER_DEFAULT_FEATURES, Adb, AdbBanner } from "@yume-chan/adb";
import { abortable, deferred, ignoreErrors, withDeadline } from "../../core/async/abort.ts";
import { createError, type CodedError } from "../../core/messages/errors.ts";
import { answerTimeoutMs } from "../transport/authorize.ts";
import type { PhoneConnection } from "../transport/phone-connection.ts";
import { serverClient } from "./client.ts";
import { pickDevice, type ListedDevice } from "./device-list.ts";
import { followDevices } from "./requests.ts";

/** Connects to one device of an adb server. The server authenticates with its own key. */
export async function openServerConnection(
  url: string,
  serial: string,
  signal: AbortSignal,
): Promise<PhoneConnection> {
  const ending = new AbortController();
  const lost = deferred();
  const end = (): void => {
    lost.resolve();
    ending.abort(createError("bridge.lost"));
  };
  const lists = followDevices(url, ending.signal);
  const nextState = async (): Promise<ListedDevice> => {
    const { done, value } = await lists.next();
    if (done) throw createError("bridge.lost");
    return pickDevice(value, serial);
  };
  const first = await abortable(nextState(), signal).catch((error: unknown) => {
    end();
    throw error;
  });

  async function authenticate(onPrompt: () => void): Promise<Adb> {
    let device = first;
    if (device.state !== "device") onPrompt();
    while (device.state !== "device") device = await nextState();
    const { transportId, model } = device;
    const untilGone = async (): Promise<void> => {
      for await (const devices of lists)
        if (!devices.some((each) => each.transportId === transportId && each.state === "device")) return;
    };
    void ignoreErrors(untilGone).then(end);
    const client = serverClient(url, ending.signal);
    const { features } = await client.getDeviceFeatures({ transportId });
    // adb 29 does not report a phone that drops off the network, but it does close that phone's sockets.
    const idle = await client.createDeviceConnection({ transportId }, "sync:");
    void idle.closed.then(end);
    // The library's own transport keeps every socket that it ever opened, and misses a phone that goes offline.
    return new Adb({
      serial,
      banner: new AdbBanner("device", undefined, model ?? undefined, undefined, features),
      maxPayloadSize: 1024 * 1024,
      clientFeatures: ADB_SERVER_DEFAULT_FEATURES,
      disconnected: lost.promise,
      connect: (service) => client.createDeviceConnection({ transportId }, service),
      addReverseTunnel: (handler, address) => client.connector.addReverseTunnel(handler, address),
      removeReverseTunnel: (address) => client.connector.removeReverseTunnel(address),
      clearReverseTunnels: () => client.connector.clearReverseTunnels(),
      close: end,
    });
  }

  const unanswered = (): CodedError =>
    createError(first.state === "device" ? "phone.silent" : "phone.unauthorized");
  return {
    kind: "adb_server",
    authenticate: (onPrompt, waiting) =>
      withDeadline(answerTimeoutMs, unanswered, waiting, () => authenticate(onPrompt)),
    lost: lost.promise,
    lostError: createError("bridge.lost"),
    release: () => ignoreErrors(end),
  };
}
