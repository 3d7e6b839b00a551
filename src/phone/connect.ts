import { apiLevelCommand, parseApiLevel, propertyCommand } from "../android/properties.ts";
import type { Clock } from "../core/async/clock.ts";
import { diagnostics } from "../core/async/diagnostic-log.ts";
import { describeCause } from "../core/messages/causes.ts";
import { toCodedError } from "../core/messages/errors.ts";
import { SettingOverrides } from "./setting-overrides.ts";
import { SettingsFiles, type ProfileRecord } from "./settings-files.ts";
import { CapturedScreen } from "./screen/captured-screen.ts";
import { ConnectedPhone, type PhoneDeps } from "./connected-phone.ts";
import { readIdentity, type Identified } from "./identify.ts";
import { ClipboardHelper } from "./input/clip-keeper.ts";
import { logged } from "./logged.ts";
import { Shell } from "./shell.ts";
import type { OpenConnection } from "./transport/phone-connection.ts";
import type { ProvenBuilds } from "./tree/create-tree-reader.ts";

export interface ConnectOptions {
  openConnection: OpenConnection;
  /** Is told which phone answered, and returns what the profile knows of its settings. It throws to refuse the phone. */
  admit: (phone: Identified, connection: AbortSignal) => Promise<ProfileRecord>;
  provenBuilds: ProvenBuilds;
  clock: Clock;
  /** Runs when the phone shows its debugging prompt. */
  onPrompt: () => void;
  signal: AbortSignal;
}

/** Resolves once the phone is authorised and its first frame has arrived. */
export async function connectPhone({
  openConnection,
  admit,
  provenBuilds,
  clock,
  onPrompt,
  signal,
}: ConnectOptions): Promise<ConnectedPhone> {
  const transport = await logged(
    "connect",
    "open",
    () => openConnection(signal),
    ({ kind }) => kind,
  );
  const ending = new AbortController();
  ending.signal.addEventListener("abort", () =>
    diagnostics.add("connect", `ended: ${describeCause(ending.signal.reason)}`),
  );
  const lose = (): void => ending.abort(transport.lostError);
  void transport.lost.then(lose);
  const connecting = AbortSignal.any([signal, ending.signal]);
  const logPrompt = (): void => {
    diagnostics.add("connect", "the phone shows its debugging prompt");
    onPrompt();
  };
  let screen: CapturedScreen | undefined;
  try {
    const adb = await logged(
      "connect",
      "authenticate",
      () => transport.authenticate(logPrompt, connecting),
      ({ deviceFeatures }) => `features ${deviceFeatures.join()}`,
    );
    adb.disconnected.then(lose, lose);
    const shell = new Shell(adb, ending.signal);
    const identify = async (): Promise<
      Pick<PhoneDeps, "identity" | "maker" | "description" | "apiLevel" | "settings">
    > => {
      const [phone, apiLevel, maker] = await Promise.all([
        readIdentity(shell, adb.serial, connecting),
        shell.text(apiLevelCommand, connecting).then(parseApiLevel),
        shell.text(propertyCommand("ro.product.manufacturer"), connecting),
      ]);
      const description = `${maker.trim()} ${phone.model}, API ${apiLevel ?? "unknown"}, ${transport.kind}`;
      diagnostics.add("phone", description);
      const files = new SettingsFiles(adb, shell, await admit(phone, ending.signal), ending.signal);
      const settings = new SettingOverrides(shell, files);
      await settings.restoreAll(connecting);
      return { identity: phone.identity, maker: maker.trim(), description, apiLevel, settings };
    };
    screen = new CapturedScreen({ adb, shell, clock, connection: ending.signal });
    const [identified] = await Promise.all([identify(), screen.start(connecting)]);
    connecting.throwIfAborted();
    diagnostics.add("connect", "ready");
    const clipKeeper = new ClipboardHelper({ adb, shell, connection: ending.signal }, clock);
    return new ConnectedPhone({
      ...identified,
      transport,
      adb,
      ending,
      shell,
      screen,
      clipKeeper,
      provenBuilds,
      clock,
    });
  } catch (error) {
    const reason = toCodedError(connecting.aborted ? connecting.reason : error);
    ending.abort(reason);
    screen?.close();
    screen?.stream?.close();
    await transport.release();
    throw reason;
  }
}
