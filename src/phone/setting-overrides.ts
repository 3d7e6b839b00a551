import type { Command } from "../android/command.ts";
import { parseFailure } from "../android/failure.ts";
import { adbKeyboard, inputMethodCommand, isInputMethodRefusal } from "../android/input/keyboard.ts";
import {
  addProviderCommands,
  allowMockLocationCommand,
  lastLocationCommand,
  locationProviders,
  parseMockLocation,
  removeProviderCommand,
} from "../android/location.ts";
import {
  getSettingCommand,
  parseSetting,
  setSettingCommand,
  type SettingNamespace,
} from "../android/settings.ts";
import { abortable, ignoreErrors } from "../core/async/abort.ts";
import type { OriginalSettings } from "../core/device.ts";
import { createError } from "../core/messages/errors.ts";
import { shorten } from "../core/messages/template.ts";
import type { Refusal } from "./phone.ts";
import type { Setting, SettingsBackup, SettingsFiles } from "./settings-files.ts";
import type { Shell } from "./shell.ts";

const stayOnSetting = "stay_on_while_plugged_in";
/** Mains, USB and wireless charging. */
const stayOnWhenCharging = "7";
const rotationSetting = "user_rotation";
const autoRotateSetting = "accelerometer_rotation";

/** Phone settings that Tapline changes for a while. Each old value is written to the phone before the change. */
export class SettingOverrides {
  readonly #shell: Shell;
  readonly #backup: SettingsFiles;
  #rotationKept: Promise<void> = Promise.resolve();

  constructor(shell: Shell, backup: SettingsFiles) {
    this.#shell = shell;
    this.#backup = backup;
  }

  async keepAwake(signal: AbortSignal): Promise<void> {
    const read = (): Promise<string | null | undefined> => this.#readNumber("global", stayOnSetting, signal);
    const [found, wasAnyLeft] = await Promise.all([read(), this.#restoreLeftBehind(signal)]);
    const stayOn = wasAnyLeft ? await read() : found;
    if (stayOn === undefined || stayOn === stayOnWhenCharging) return;
    await this.#backup.keep("stayOn", stayOn);
    await this.#change(setSettingCommand("global", stayOnSetting, stayOnWhenCharging), signal);
  }

  /**
   * With auto-rotate off, a dump ends by locking the screen as it is turned, even if only the app in front turned it.
   * Call this as one starts. The commands run beside and after the dump, so that nothing waits for them.
   */
  keepRotationLock(dump: Promise<unknown>, signal: AbortSignal): void {
    const keep = async (): Promise<void> => {
      const [autoRotate, userRotation] = await Promise.all([
        this.#readNumber("system", autoRotateSetting, signal),
        this.#readNumber("system", rotationSetting, signal),
      ]);
      if (autoRotate === "1" || userRotation === undefined) return;
      await Promise.allSettled([this.#backup.keep("userRotation", userRotation), dump]);
      await this.#restore("userRotation", this.#backup, signal);
    };
    this.#rotationKept = this.#rotationKept.then(() => ignoreErrors(keep));
  }

  /** Undefined while the screen follows the sensor. */
  async readRotationLock(signal: AbortSignal): Promise<number | undefined> {
    const saved = this.#backup.originals;
    const [autoRotate, locked] = await Promise.all([
      this.#readNumber("system", autoRotateSetting, signal),
      this.#readNumber("system", rotationSetting, signal),
    ]);
    // What a dump has changed is about to be put back.
    const rotation = saved.userRotation === undefined ? locked : saved.userRotation;
    return autoRotate === "0" && rotation !== undefined ? Number(rotation) : undefined;
  }

  /** This change is meant to stay, so it comes after the last dump's, and nothing is put back. */
  async lockRotation(rotation: number, signal: AbortSignal): Promise<Refusal> {
    await abortable(this.#rotationKept, signal);
    await this.#backup.forget("userRotation");
    return this.#runAll(
      [
        setSettingCommand("system", autoRotateSetting, "0"),
        setSettingCommand("system", rotationSetting, String(rotation)),
      ],
      signal,
    );
  }

  /** A false location would mislead maps and emergency calls, so it never outlasts a session. */
  async mockLocation(signal: AbortSignal): Promise<Refusal> {
    await this.#backup.keep("realLocation", true);
    return this.#runAll(
      [allowMockLocationCommand(true), ...locationProviders.flatMap(addProviderCommands)],
      signal,
    );
  }

  async switchToAdbKeyboard(
    keyboard: NonNullable<OriginalSettings["keyboard"]>,
    signal: AbortSignal,
  ): Promise<void> {
    await this.#backup.keep("keyboard", keyboard);
    if (keyboard.disableAdbKeyboard) await this.#change(inputMethodCommand("enable", adbKeyboard.id), signal);
    await this.#change(inputMethodCommand("set", adbKeyboard.id), signal);
  }

  restoreKeyboard(signal: AbortSignal): Promise<void> {
    return this.#restore("keyboard", this.#backup, signal);
  }

  /** Puts back what this connection has changed, and then what connections that have ended left changed. */
  async restoreAll(signal: AbortSignal): Promise<void> {
    await Promise.allSettled([
      this.restoreKeyboard(signal),
      this.#restore("stayOn", this.#backup, signal),
      this.#restore("realLocation", this.#backup, signal),
      this.#rotationKept.then(() => this.#restore("userRotation", this.#backup, signal)),
    ]);
    await this.#restoreLeftBehind(signal);
  }

  /** Tells whether there was anything. What fails is tried again at the next look. */
  async #restoreLeftBehind(signal: AbortSignal): Promise<boolean> {
    const backups = await this.#backup.leftBehind(signal).catch(() => []);
    await Promise.allSettled(
      backups.flatMap((backup) =>
        (Object.keys(backup.originals) as Setting[]).map((setting) => this.#restore(setting, backup, signal)),
      ),
    );
    return backups.length > 0;
  }

  async #restore(setting: Setting, backup: SettingsBackup, signal: AbortSignal): Promise<void> {
    if (!(setting in backup.originals)) return;
    const { stayOn, userRotation, keyboard, realLocation } = backup.originals;
    // Days may have passed since another connection's change, and what the owner has chosen meanwhile stays.
    const isChosenSince = async (
      namespace: SettingNamespace,
      name: string,
      ours: string,
    ): Promise<boolean> => {
      if (backup === this.#backup) return false;
      const now = parseSetting(await this.#shell.text(getSettingCommand(namespace, name), signal));
      return now !== null && now !== ours;
    };
    if (setting === "stayOn" && stayOn !== undefined) {
      if (!(await isChosenSince("global", stayOnSetting, stayOnWhenCharging)))
        await this.#change(setSettingCommand("global", stayOnSetting, stayOn), signal);
    } else if (setting === "userRotation" && userRotation !== undefined) {
      if ((await this.#readNumber("system", rotationSetting, signal)) !== userRotation)
        await this.#change(setSettingCommand("system", rotationSetting, userRotation), signal);
    } else if (setting === "keyboard" && keyboard) {
      if (!(await isChosenSince("secure", "default_input_method", adbKeyboard.id)))
        await this.#change(inputMethodCommand("set", keyboard.id), signal);
      if (keyboard.disableAdbKeyboard)
        await this.#change(inputMethodCommand("disable", adbKeyboard.id), signal);
    } else if (setting === "realLocation" && realLocation) {
      await this.#endMockLocation(signal);
    }
    await backup.forget(setting);
  }

  /** Another run may have withdrawn the right that removing needs. A refusal matters only if the false place stays. */
  async #endMockLocation(signal: AbortSignal): Promise<void> {
    const removals = locationProviders.map(removeProviderCommand);
    const refusal = await this.#runAll(
      [allowMockLocationCommand(true), ...removals, allowMockLocationCommand(false)],
      signal,
    );
    if (refusal !== null && parseMockLocation(await this.#shell.text(lastLocationCommand, signal)))
      throw createError("shell.refused", { program: "cmd", detail: shorten(refusal, 200) });
  }

  async #runAll(commands: readonly Command[], signal: AbortSignal): Promise<Refusal> {
    let refusal: Refusal = null;
    for (const command of commands) {
      const answer = await this.#shell.text(command, signal);
      refusal ??= parseFailure(answer);
    }
    return refusal;
  }

  /** Null when it is not set. Undefined when it could not be read, and so could not be put back. */
  async #readNumber(
    namespace: SettingNamespace,
    name: string,
    signal: AbortSignal,
  ): Promise<string | null | undefined> {
    const answer = await this.#shell.text(getSettingCommand(namespace, name), signal);
    const value = parseSetting(answer);
    return parseFailure(answer) === null && /^\d+$/.test(value ?? "0") ? value : undefined;
  }

  /** A refusal throws, so the old value stays in the backup for the next try. */
  async #change(command: Command, signal: AbortSignal): Promise<void> {
    const answer = await this.#shell.text(command, signal);
    if (!isInputMethodRefusal(answer)) return;
    throw createError("shell.refused", {
      program: command.argv[0],
      detail: shorten(parseFailure(answer) ?? answer.trim(), 200),
    });
  }
}
