import type { Command } from "../android/command.ts";
import { parseFailure } from "../android/failure.ts";
import { adbKeyboard, inputMethodCommand, isInputMethodRefusal } from "../android/input/keyboard.ts";
import {
  getSettingCommand,
  parseSetting,
  setSettingCommand,
  type SettingNamespace,
} from "../android/settings.ts";
import { ignoreErrors } from "../core/async/abort.ts";
import type { OriginalSettings } from "../core/device.ts";
import { createError } from "../core/messages/errors.ts";
import { shorten } from "../core/messages/template.ts";
import type { Shell } from "./shell.ts";

/** The settings' old values. They are stored, so that the next connection restores them after an unplug. */
export interface SettingsBackup {
  read(): Promise<OriginalSettings>;
  update(change: (saved: OriginalSettings) => OriginalSettings): Promise<void>;
}

const stayOnSetting = "stay_on_while_plugged_in";
/** Mains, USB and wireless charging. */
const stayOnWhenCharging = "7";
const rotationSetting = "user_rotation";

/** Phone settings that Tapline changes for a while. Each old value is stored before the change. */
export class SettingOverrides {
  readonly #shell: Shell;
  readonly #backup: SettingsBackup;
  #rotationKept: Promise<void> = Promise.resolve();

  constructor(shell: Shell, backup: SettingsBackup) {
    this.#shell = shell;
    this.#backup = backup;
  }

  async keepAwake(signal: AbortSignal): Promise<void> {
    const stayOn = await this.#readNumber("global", stayOnSetting, signal);
    if (stayOn === undefined || stayOn === stayOnWhenCharging) return;
    await this.#backup.update((saved) => ({ stayOn, ...saved }));
    await this.#change(setSettingCommand("global", stayOnSetting, stayOnWhenCharging), signal);
  }

  /**
   * With auto-rotate off, a dump ends by locking the screen as it is turned, even if only the app in front turned it.
   * Call this as one starts. The commands run beside and after the dump, so that nothing waits for them.
   */
  keepRotationLock(dump: Promise<unknown>, signal: AbortSignal): void {
    const keep = async (): Promise<void> => {
      const [autoRotate, userRotation] = await Promise.all([
        this.#readNumber("system", "accelerometer_rotation", signal),
        this.#readNumber("system", rotationSetting, signal),
      ]);
      if (autoRotate === "1" || userRotation === undefined) return;
      await this.#backup.update((saved) => ({ userRotation, ...saved }));
      await ignoreErrors(() => dump);
      await this.#restoreRotation(signal);
    };
    this.#rotationKept = this.#rotationKept.then(() => ignoreErrors(keep));
  }

  async switchToAdbKeyboard(
    keyboard: NonNullable<OriginalSettings["keyboard"]>,
    signal: AbortSignal,
  ): Promise<void> {
    await this.#backup.update((saved) => ({ keyboard, ...saved }));
    if (keyboard.disableAdbKeyboard) await this.#change(inputMethodCommand("enable", adbKeyboard.id), signal);
    await this.#change(inputMethodCommand("set", adbKeyboard.id), signal);
  }

  async restoreKeyboard(signal: AbortSignal): Promise<void> {
    const { keyboard } = await this.#backup.read();
    if (!keyboard) return;
    await this.#change(inputMethodCommand("set", keyboard.id), signal);
    if (keyboard.disableAdbKeyboard)
      await this.#change(inputMethodCommand("disable", adbKeyboard.id), signal);
    await this.#backup.update(({ keyboard: _restored, ...rest }) => rest);
  }

  async restoreAll(signal: AbortSignal): Promise<void> {
    await Promise.all([
      this.restoreKeyboard(signal),
      this.#restoreStayOn(signal),
      this.#rotationKept.then(() => this.#restoreRotation(signal)),
    ]);
  }

  async #restoreRotation(signal: AbortSignal): Promise<void> {
    const { userRotation } = await this.#backup.read();
    if (userRotation === undefined) return;
    if ((await this.#readNumber("system", rotationSetting, signal)) !== userRotation)
      await this.#change(setSettingCommand("system", rotationSetting, userRotation), signal);
    await this.#backup.update(({ userRotation: _restored, ...rest }) => rest);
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

  async #restoreStayOn(signal: AbortSignal): Promise<void> {
    const { stayOn } = await this.#backup.read();
    if (stayOn === undefined) return;
    await this.#change(setSettingCommand("global", stayOnSetting, stayOn), signal);
    await this.#backup.update(({ stayOn: _restored, ...rest }) => rest);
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
