import { adbKeyboard, inputMethodCommand } from "../android/keyboard.ts";
import { getSettingCommand, parseSetting, setSettingCommand } from "../android/settings.ts";
import type { OwedSettings } from "../core/device.ts";
import type { Shell } from "./shell.ts";

/** Outlives the connection, so that an unplug or a closed tab is made good at the next one. */
export interface OwedSettingsLedger {
  read(): Promise<OwedSettings>;
  update(change: (owed: OwedSettings) => OwedSettings): Promise<void>;
}

const stayOnSetting = "stay_on_while_plugged_in";
/** Mains, USB and wireless charging. */
const stayOnWhenCharging = "7";

/** Phone settings that Tapline changes for a while. Each old value is written down before the change. */
export class BorrowedSettings {
  readonly #shell: Shell;
  readonly #ledger: OwedSettingsLedger;

  constructor(shell: Shell, ledger: OwedSettingsLedger) {
    this.#shell = shell;
    this.#ledger = ledger;
  }

  async keepAwake(signal: AbortSignal): Promise<void> {
    const stayOn = parseSetting(await this.#shell.text(getSettingCommand("global", stayOnSetting), signal));
    // Anything but a number is an error message, and could not be put back.
    if (stayOn !== null && (!/^\d+$/.test(stayOn) || (Number(stayOn) & 7) === 7)) return;
    await this.#ledger.update((owed) => ({ stayOn, ...owed }));
    await this.#shell.run(setSettingCommand("global", stayOnSetting, stayOnWhenCharging), signal);
  }

  async switchToAdbKeyboard(
    keyboard: NonNullable<OwedSettings["keyboard"]>,
    signal: AbortSignal,
  ): Promise<void> {
    await this.#ledger.update((owed) => ({ keyboard, ...owed }));
    if (keyboard.disableAdbKeyboard)
      await this.#shell.run(inputMethodCommand("enable", adbKeyboard.id), signal);
    await this.#shell.run(inputMethodCommand("set", adbKeyboard.id), signal);
  }

  async restoreKeyboard(signal: AbortSignal): Promise<void> {
    const { keyboard } = await this.#ledger.read();
    if (!keyboard) return;
    await this.#shell.run(inputMethodCommand("set", keyboard.id), signal);
    if (keyboard.disableAdbKeyboard)
      await this.#shell.run(inputMethodCommand("disable", adbKeyboard.id), signal);
    await this.#ledger.update(({ keyboard: _paid, ...rest }) => rest);
  }

  async restoreAll(signal: AbortSignal): Promise<void> {
    await this.restoreKeyboard(signal);
    const { stayOn } = await this.#ledger.read();
    if (stayOn === undefined) return;
    await this.#shell.run(setSettingCommand("global", stayOnSetting, stayOn), signal);
    await this.#ledger.update(({ stayOn: _paid, ...rest }) => rest);
  }
}
