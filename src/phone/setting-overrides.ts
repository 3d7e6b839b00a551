import type { Command } from "../android/command.ts";
import { parseFailure } from "../android/failure.ts";
import { adbKeyboard, inputMethodCommand, isInputMethodRefusal } from "../android/input/keyboard.ts";
import { getSettingCommand, parseSetting, setSettingCommand } from "../android/settings.ts";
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

/** Phone settings that Tapline changes for a while. Each old value is stored before the change. */
export class SettingOverrides {
  readonly #shell: Shell;
  readonly #backup: SettingsBackup;

  constructor(shell: Shell, backup: SettingsBackup) {
    this.#shell = shell;
    this.#backup = backup;
  }

  async keepAwake(signal: AbortSignal): Promise<void> {
    const answer = await this.#shell.text(getSettingCommand("global", stayOnSetting), signal);
    const stayOn = parseSetting(answer);
    // A value that could not be read could not be put back.
    if (
      parseFailure(answer) !== null ||
      (stayOn !== null && !/^\d+$/.test(stayOn)) ||
      stayOn === stayOnWhenCharging
    )
      return;
    await this.#backup.update((saved) => ({ stayOn, ...saved }));
    await this.#change(setSettingCommand("global", stayOnSetting, stayOnWhenCharging), signal);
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
    await Promise.all([this.restoreKeyboard(signal), this.#restoreStayOn(signal)]);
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
