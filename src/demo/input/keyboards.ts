import type { Profile, ProfileStore } from "../profile.ts";
import type { SettingsStore } from "../system/settings-store.ts";

export interface Keyboard {
  id: string;
  package: string;
  isSystem: boolean;
}

const stockKeyboard: Keyboard = {
  id: "com.android.inputmethod.latin/.LatinIME",
  package: "com.android.inputmethod.latin",
  isSystem: true,
};
export const adbKeyboard: Keyboard = {
  id: "com.android.adbkeyboard/.AdbIME",
  package: "com.android.adbkeyboard",
  isSystem: false,
};

const currentKey = "secure/default_input_method";
const enabledKey = "secure/enabled_input_methods";
const bindingMs = 150;

/** Tracks which input methods are installed, enabled and selected. As on Android, the settings store the last two. */
export class Keyboards {
  readonly #profile: ProfileStore;
  readonly #settings: SettingsStore;
  #configured: Profile["adbKeyboard"] = "absent";
  #switch = { to: stockKeyboard.id, at: -Infinity };

  constructor(profile: ProfileStore, settings: SettingsStore) {
    this.#profile = profile;
    this.#settings = settings;
    settings.put(currentKey, stockKeyboard.id);
    settings.put(enabledKey, stockKeyboard.id);
    settings.changed.listen(() => {
      const { to } = this.#switch;
      if (this.current !== to) this.#switch = { to: this.current, at: performance.now() };
    });
    profile.changed.listen(() => {
      if (profile.current.adbKeyboard === this.#configured) return;
      this.#configured = profile.current.adbKeyboard;
      this.setEnabled(adbKeyboard.id, this.#configured === "enabled");
    });
  }

  get installed(): Keyboard[] {
    return this.#profile.current.adbKeyboard === "absent" ? [stockKeyboard] : [stockKeyboard, adbKeyboard];
  }

  get enabled(): string[] {
    return (this.#settings.get(enabledKey) ?? "").split(":").filter((id) => id !== "");
  }

  get current(): string {
    return this.#settings.get(currentKey) ?? stockKeyboard.id;
  }

  /** A keyboard's service takes a moment to start after it is selected. */
  get bound(): boolean {
    const isInstalled = this.installed.some(({ id }) => id === this.current);
    return isInstalled && performance.now() - this.#switch.at >= bindingMs;
  }

  /** Disabling the selected keyboard selects the stock one. */
  setEnabled(id: string, enabled: boolean): void {
    if (this.enabled.includes(id) === enabled) return;
    const ids = enabled ? [...this.enabled, id] : this.enabled.filter((other) => other !== id);
    this.#settings.put(enabledKey, ids.join(":"));
    if (!enabled && this.current === id) this.select(stockKeyboard.id);
  }

  select(id: string): void {
    this.#settings.put(currentKey, id);
  }
}
