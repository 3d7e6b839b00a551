import { Notifier } from "./io/waiting.ts";
import type { Size } from "./views/geometry.ts";

/** What kind of phone this is, how fast it is, and which faults it has. */
export interface Profile {
  width: number;
  height: number;
  /** Dots per inch. Follows the size unless it is given in the same change. */
  density: number;
  model: string;
  apiLevel: number;
  shellV2: boolean;
  /** Whether the owner answers the USB debugging prompt. */
  authorization: "accept" | "ignore";
  /** Another program holds the USB interface. */
  usbBusy: boolean;
  /** Touches arrive but do nothing: all of them, or only the next so many. */
  dropTaps: boolean | number;
  maxFps: number;
  transitionMs: number;
  videoLatencyMs: number;
  /** The stillness between the ripple on Lab's "Late page" and the page. */
  lateGapMs: number;
  cursorBlinks: boolean;
  authorizationDelayMs: number;
  /** Milliseconds before a command starts its work, by command name. */
  commandDelaysMs: Record<string, number>;
  /** A resolution other than the panel's, in the natural orientation. */
  sizeOverride: Size | null;
  /** A cover display comes before the main one wherever displays are listed. */
  foldable: boolean;
  /** The window manager's focus lines stay null. */
  nullFocus: boolean;
  /** Notes has two launcher activities. */
  twoLaunchers: boolean;
  scrcpy: "works" | "crashesAtStart" | "frozen";
  /** Xiaomi's "USB debugging (Security settings)" is off. */
  injectDenied: boolean;
  screencapFails: boolean;
  /** How long after the PASTE key the app reads the clipboard. */
  pasteDelayMs: number;
  /** As on Huawei phones. */
  ctrlATypesA: boolean;
  /** Letters go to the keyboard's composing string instead of the field. */
  pinyinKeyboard: boolean;
  /** A password field's value is in the dump. */
  leakPasswords: boolean;
  adbKeyboard: "absent" | "installed" | "enabled";
  /** As on OPPO phones. */
  imeDenied: boolean;
  dump: "works" | "nullRoot" | "killed" | "truncated" | "noisy";
  /** How long a dump waits for the screen to go idle. A real phone waits 10 s. */
  dumpIdleLimitMs: number;
  /** Without it, an app that crashes just vanishes. */
  crashDialog: boolean;
  /** As on a phone without Google's apps. */
  noStore: boolean;
  noBrowser: boolean;
  /** The conversations, the products and Settings' main rows come in another order. */
  reorderedLists: boolean;
  /** Notes' "Save" and Shop's "Add to cart" have other words and ids, as after an update. */
  renamedButtons: boolean;
  /** How long Shop's product page takes to load. */
  slowPageMs: number;
  /** The language that the owner chose, as a BCP 47 tag. The apps stay in English. */
  locale: string;
  /** Android's user in front. Each has its own copy of the apps' data. */
  currentUser: number;
  /** The packages that run in that user's work profile. */
  workProfileApps: string[];
  /** The shell may not read the touch panel. */
  panelDenied: boolean;
  /** A `getevent` that follows the devices ends by itself: every one, or only the next so many. */
  geteventExits: boolean | number;
}

export const defaultProfile: Profile = {
  width: 1080,
  height: 2400,
  density: 420,
  model: "Demo Phone",
  apiLevel: 34,
  shellV2: true,
  authorization: "accept",
  usbBusy: false,
  dropTaps: false,
  maxFps: 30,
  transitionMs: 220,
  videoLatencyMs: 0,
  lateGapMs: 500,
  cursorBlinks: true,
  authorizationDelayMs: 150,
  commandDelaysMs: {},
  sizeOverride: null,
  foldable: false,
  nullFocus: false,
  twoLaunchers: false,
  scrcpy: "works",
  injectDenied: false,
  screencapFails: false,
  pasteDelayMs: 80,
  ctrlATypesA: false,
  pinyinKeyboard: false,
  leakPasswords: false,
  adbKeyboard: "absent",
  imeDenied: false,
  dump: "works",
  dumpIdleLimitMs: 1500,
  crashDialog: true,
  noStore: false,
  noBrowser: false,
  reorderedLists: false,
  renamedButtons: false,
  slowPageMs: 0,
  locale: "en-US",
  currentUser: 0,
  workProfileApps: [],
  panelDenied: false,
  geteventExits: false,
};

/** Android versions by API level. */
const releases: Record<number, string> = {
  21: "5.0",
  22: "5.1",
  23: "6.0",
  24: "7.0",
  25: "7.1",
  26: "8.0.0",
  27: "8.1.0",
  28: "9",
  29: "10",
  30: "11",
  31: "12",
  32: "12",
  33: "13",
  34: "14",
  35: "15",
  36: "16",
};

export function androidRelease(profile: Profile): string {
  return releases[profile.apiLevel] ?? "";
}

/** The density follows a size override, as when the owner picks another resolution in Settings. */
export function densityInUse({ width, height, density, sizeOverride }: Profile): number {
  if (!sizeOverride) return density;
  return Math.round((density * Math.min(sizeOverride.width, sizeOverride.height)) / Math.min(width, height));
}

type Rule = [expected: string, accepts: (value: unknown) => boolean];

const wholeNumber = (least: number, most: number): Rule => [
  `a whole number from ${least} to ${most}`,
  (value) => typeof value === "number" && Number.isInteger(value) && value >= least && value <= most,
];
const flag: Rule = ["true or false", (value) => typeof value === "boolean"];
const flagOrCount: Rule = [
  "true, false or a count",
  (value) => flag[1](value) || wholeNumber(0, 1000)[1](value),
];
const delay = wholeNumber(0, 600_000);
const side = wholeNumber(160, 4096);
const oneOf = (...names: string[]): Rule => [
  names.map((name) => `"${name}"`).join(" or "),
  (value) => names.some((name) => name === value),
];
const isSize = (value: unknown): boolean =>
  typeof value === "object" &&
  value !== null &&
  "width" in value &&
  "height" in value &&
  [value.width, value.height].every(side[1]);

const rules: Record<keyof Profile, Rule> = {
  width: side,
  height: side,
  density: wholeNumber(60, 1600),
  model: ["a name", (value) => typeof value === "string" && value !== ""],
  apiLevel: wholeNumber(21, 36),
  shellV2: flag,
  authorization: oneOf("accept", "ignore"),
  usbBusy: flag,
  dropTaps: flagOrCount,
  maxFps: wholeNumber(1, 120),
  transitionMs: delay,
  videoLatencyMs: delay,
  lateGapMs: delay,
  cursorBlinks: flag,
  authorizationDelayMs: delay,
  commandDelaysMs: [
    "milliseconds by command name",
    (value) => typeof value === "object" && value !== null && Object.values(value).every(delay[1]),
  ],
  sizeOverride: [
    `null, or a width and a height, each ${side[0]}`,
    (value) => value === null || isSize(value),
  ],
  foldable: flag,
  nullFocus: flag,
  twoLaunchers: flag,
  scrcpy: oneOf("works", "crashesAtStart", "frozen"),
  injectDenied: flag,
  screencapFails: flag,
  pasteDelayMs: delay,
  ctrlATypesA: flag,
  pinyinKeyboard: flag,
  leakPasswords: flag,
  adbKeyboard: oneOf("absent", "installed", "enabled"),
  imeDenied: flag,
  dump: oneOf("works", "nullRoot", "killed", "truncated", "noisy"),
  dumpIdleLimitMs: delay,
  crashDialog: flag,
  noStore: flag,
  noBrowser: flag,
  reorderedLists: flag,
  renamedButtons: flag,
  slowPageMs: delay,
  locale: [
    'a tag such as "de-DE"',
    (value) => typeof value === "string" && /^[a-z]{2,3}(-\w+)*$/.test(value),
  ],
  currentUser: wholeNumber(0, 999),
  workProfileApps: [
    "a list of package names",
    (value) => Array.isArray(value) && value.every((name) => typeof name === "string"),
  ],
  panelDenied: flag,
  geteventExits: flagOrCount,
};

/** Throws on an unknown field or a bad value, so that a typo in a test cannot pass as a fault. */
export function checkProfile(change: Partial<Profile>): void {
  for (const [name, value] of Object.entries(change)) {
    if (!Object.hasOwn(rules, name)) throw new Error(`The demo phone's profile has no "${name}".`);
    const [expected, accepts] = rules[name as keyof Profile];
    if (!accepts(value)) throw new Error(`"${name}" must be ${expected}, not ${JSON.stringify(value)}.`);
  }
}

export class ProfileStore {
  readonly changed = new Notifier();
  #current = defaultProfile;

  get current(): Readonly<Profile> {
    return this.#current;
  }

  /** Whether this fault happens now. A count goes down by one. */
  spend(fault: "dropTaps" | "geteventExits"): boolean {
    const left = this.#current[fault];
    if (typeof left === "number" && left > 0) this.update({ [fault]: left - 1 });
    return Boolean(left);
  }

  update(change: Partial<Profile>): void {
    checkProfile(change);
    const next = { ...this.#current, ...change };
    if (change.density === undefined && (change.width ?? change.height) !== undefined) {
      const shortSide = Math.min(next.width, next.height);
      next.density = Math.round((defaultProfile.density * shortSide) / defaultProfile.width);
    }
    this.#current = next;
    this.changed.notify();
  }
}
