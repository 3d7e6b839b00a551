import { abortable, ignoreErrors, withDeadline } from "../../core/async/abort.ts";
import { isHostAndPort } from "../../core/bridge-address.ts";
import { systemClock } from "../../core/async/clock.ts";
import { createError, describeError, CodedError } from "../../core/messages/errors.ts";
import { shorten } from "../../core/messages/template.ts";
import { probeBridge } from "../transport/bridge-probe.ts";
import { serverClient } from "./client.ts";
import { parseDeviceList, type ListedDevice } from "./device-list.ts";

/** The server itself gives up on an address after about 10 s. */
const answerTimeoutMs = 30_000;
const recheckDelaysMs = [500, 3000];
const unsettledStates = ["offline", "connecting", "authorizing"];

export async function listDevices(url: string, signal: AbortSignal): Promise<ListedDevice[]> {
  return parseDeviceList(await ask(url, "host:devices-l", signal));
}

/** Yields the list now and after each change. It ends when the server or the bridge does. */
export async function* followDevices(url: string, signal: AbortSignal): AsyncGenerator<ListedDevice[], void> {
  await probeBridge(url, "adb_server", signal);
  const stream = await abortable(
    serverClient(url, signal).createConnection("host:track-devices-l"),
    signal,
  ).catch((error: unknown) => Promise.reject(refusal(error)));
  const nextReport = (): Promise<ListedDevice[] | null> =>
    abortable(
      Promise.resolve().then(() => stream.readString()),
      signal,
    ).then(parseDeviceList, () => null);
  try {
    let devices = await nextReport();
    while (devices) {
      yield devices;
      const report = nextReport();
      // adb 29 does not report that a device has gone from offline to unauthorized.
      for (const delayMs of recheckDelaysMs) {
        if (!devices.some(({ state }) => unsettledStates.includes(state))) break;
        const quiet = ignoreErrors(() => systemClock.sleep(delayMs, signal)).then(() => true);
        if (!(await Promise.race([report.then(() => false), quiet]))) break;
        devices = await listDevices(url, signal);
        yield devices;
      }
      devices = await report;
    }
  } finally {
    await stream.dispose();
  }
}

/** `adb connect`. A phone that has yet to allow this computer counts: it is then listed as unauthorized. */
export async function connectAddress(url: string, address: string, signal: AbortSignal): Promise<void> {
  const answer = await ask(url, `host:connect:${checked(address)}`, signal);
  if (!/^((already )?connected|failed to authenticate) to /.test(answer))
    throw createError("server.connectFailed", { address, detail: shorten(answer, 200) });
}

/** `adb pair`. The library's own `pair` takes a wrong code for a success. */
export async function pairAddress(
  url: string,
  address: string,
  code: string,
  signal: AbortSignal,
): Promise<void> {
  const answer = await ask(url, `host:pair:${code}:${checked(address)}`, signal).catch((error: unknown) => {
    const isUnknown =
      error instanceof CodedError && String(error.params.detail).includes("unknown host service");
    throw isUnknown ? createError("server.cannotPair") : error;
  });
  if (!answer.startsWith("Successfully paired"))
    throw createError("server.pairFailed", { address, detail: shorten(answer, 200) });
}

function checked(address: string): string {
  if (!isHostAndPort(address)) throw createError("server.address", { address: shorten(address, 200) });
  return address;
}

async function ask(url: string, request: string, signal: AbortSignal): Promise<string> {
  await probeBridge(url, "adb_server", signal);
  const silent = (): CodedError => createError("bridge.noTarget", { url });
  try {
    return await withDeadline(answerTimeoutMs, silent, signal, async (limited) => {
      const stream = await serverClient(url, limited).createConnection(request);
      try {
        return await stream.readString();
      } finally {
        await stream.dispose();
      }
    });
  } catch (error) {
    throw refusal(error);
  }
}

function refusal(error: unknown): CodedError {
  return error instanceof CodedError
    ? error
    : createError("server.refused", { detail: shorten(describeError(error), 200) });
}
