import { apiLevelCommand, parseApiLevel } from "../android/properties.ts";
import { ignoreErrors } from "../core/async/abort.ts";
import type { Clock } from "../core/async/clock.ts";
import { toCodedError } from "../core/messages/errors.ts";
import { SettingOverrides, type SettingsBackup } from "./setting-overrides.ts";
import { CapturedScreen } from "./screen/captured-screen.ts";
import { ConnectedPhone } from "./connected-phone.ts";
import { readIdentity, type Identified } from "./identify.ts";
import { Shell } from "./shell.ts";
import type { OpenConnection } from "./transport/phone-connection.ts";

export interface ConnectOptions {
  openConnection: OpenConnection;
  /** Learns which phone answered, and gives the list of what is owed to it. It may refuse the phone. */
  admit: (phone: Identified, connection: AbortSignal) => Promise<SettingsBackup>;
  clock: Clock;
  /** The phone is showing its debugging prompt. */
  onPrompt: () => void;
  signal: AbortSignal;
}

/** Resolves once the phone is authorised and its first picture is there. */
export async function connectPhone({
  openConnection,
  admit,
  clock,
  onPrompt,
  signal,
}: ConnectOptions): Promise<ConnectedPhone> {
  const link = await openConnection(signal);
  const ending = new AbortController();
  const lose = (): void => ending.abort(link.loss);
  void link.lost.then(lose);
  const connecting = AbortSignal.any([signal, ending.signal]);
  let screen: CapturedScreen | undefined;
  try {
    const adb = await link.authenticate(onPrompt, connecting);
    adb.disconnected.then(lose, lose);
    const shell = new Shell(adb, ending.signal);
    const meet = async (): Promise<{ identity: string; settings: SettingOverrides }> => {
      const phone = await readIdentity(shell, adb.serial, connecting);
      const settings = new SettingOverrides(shell, await admit(phone, ending.signal));
      await ignoreErrors(() => settings.restoreAll(connecting));
      return { identity: phone.identity, settings };
    };
    screen = new CapturedScreen({ adb, shell, clock, connection: ending.signal });
    const [apiLevel, { identity, settings }] = await Promise.all([
      shell.text(apiLevelCommand, connecting).then(parseApiLevel),
      meet(),
      screen.start(connecting),
    ]);
    connecting.throwIfAborted();
    return new ConnectedPhone({ identity, link, adb, ending, shell, screen, settings, apiLevel, clock });
  } catch (error) {
    const reason = toCodedError(connecting.aborted ? connecting.reason : error);
    ending.abort(reason);
    screen?.close();
    void screen?.stream?.close();
    await link.release();
    throw reason;
  }
}
