import { Notifier } from "../io/waiting.ts";

/** Each switch in Settings has its key for the `settings` command, its initial state, and its values for on and off. */
const toggles = {
  wifi: ["global/wifi_on", true],
  mobileData: ["global/mobile_data", true],
  roaming: ["global/data_roaming", false],
  airplaneMode: ["global/airplane_mode_on", false],
  bluetooth: ["global/bluetooth_on", true],
  darkTheme: ["secure/ui_night_mode", false, "2", "1"],
  nightLight: ["secure/night_display_activated", false],
  adaptiveBrightness: ["system/screen_brightness_mode", true],
  autoRotate: ["system/accelerometer_rotation", false],
  doNotDisturb: ["global/zen_mode", false],
  touchSounds: ["system/sound_effects_enabled", true],
  vibration: ["system/haptic_feedback_enabled", true],
  notificationDots: ["secure/notification_badging", true],
  lockScreenNotifications: ["secure/lock_screen_show_notifications", true],
  batterySaver: ["global/low_power", false],
  batteryPercentage: ["system/status_bar_show_battery_percent", false],
  location: ["secure/location_mode", true, "3", "0"],
  showPasswords: ["system/show_password", true],
  highContrastText: ["secure/high_text_contrast_enabled", false],
  automaticTime: ["global/auto_time", true],
  twentyFourHourClock: ["system/time_12_24", true, "24", "12"],
} satisfies Record<string, ToggleDefinition>;

type ToggleDefinition = [key: string, initial: boolean, on?: string, off?: string];

export type Toggle = keyof typeof toggles;

const toggleNames = Object.keys(toggles) as Toggle[];

/** Simulates Android's settings provider. Keys are "table/name". */
export class SettingsStore {
  readonly changed = new Notifier();
  readonly #changedAt = new Map<string, number>();
  readonly #values = new Map([
    ["global/adb_enabled", "1"],
    ["global/stay_on_while_plugged_in", "0"],
    ["system/screen_off_timeout", "1800000"],
    ["system/user_rotation", "0"],
  ]);

  constructor() {
    for (const name of toggleNames) this.set(name, toggles[name][1]);
    this.#changedAt.clear();
  }

  get(key: string): string | undefined {
    return this.#values.get(key);
  }

  put(key: string, value: string): void {
    if (this.get(key) === value) return;
    this.#values.set(key, value);
    this.#changedAt.set(key, performance.now());
    this.changed.notify();
  }

  delete(key: string): boolean {
    const existed = this.#values.delete(key);
    if (existed) this.changed.notify();
    return existed;
  }

  isOn(name: Toggle): boolean {
    const [key, , on = "1"]: ToggleDefinition = toggles[name];
    return this.get(key) === on;
  }

  set(name: Toggle, isOn: boolean): void {
    const [key, , on = "1", off = "0"]: ToggleDefinition = toggles[name];
    this.put(key, isOn ? on : off);
  }

  changedAt(name: Toggle): number {
    return this.#changedAt.get(toggles[name][0]) ?? -Infinity;
  }

  allToggles(): Record<Toggle, boolean> {
    return Object.fromEntries(toggleNames.map((name) => [name, this.isOn(name)])) as Record<Toggle, boolean>;
  }
}

/** Gives the name's FNV-1a hash in sixteen hexadecimal digits, so that a phone keeps its id. */
export function androidIdOf(name: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(name))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}
