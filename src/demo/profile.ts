import * as v from "valibot";
import { Notifier } from "./io/waiting.ts";

const wholeNumber = (least: number, most: number): v.GenericSchema<number> =>
  v.message(
    v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)),
    `a whole number from ${least} to ${most}`,
  );
const oneOf = <const Name extends string>(...names: Name[]): v.GenericSchema<Name> =>
  v.picklist(names, names.map((name) => `"${name}"`).join(" or "));
const flag = v.boolean("true or false");
const flagOrCount = v.union([flag, wholeNumber(0, 1000)], "true, false or a count");
const delay = wholeNumber(0, 600_000);
const side = wholeNumber(160, 4096);
const languageTag = v.message(v.pipe(v.string(), v.regex(/^[a-z]{2,3}(-\w+)*$/)), 'a tag such as "de-DE"');

/** Each field has its allowed values and its default. */
const profileSchema = v.object({
  width: v.optional(side, 1080),
  height: v.optional(side, 2400),
  /** The density is in dots per inch. It follows the size unless the same change gives both. */
  density: v.optional(wholeNumber(60, 1600), 420),
  model: v.optional(v.pipe(v.string("a name"), v.nonEmpty("a name")), "Demo Phone"),
  apiLevel: v.optional(wholeNumber(21, 36), 34),
  shellV2: v.optional(flag, true),
  /** This decides whether the user answers the USB debugging prompt. */
  authorization: v.optional(oneOf("accept", "ignore"), "accept"),
  /** Another program holds the USB interface. */
  usbBusy: v.optional(flag, false),
  /** Touches arrive but do nothing. With a number, only that many are dropped. */
  dropTaps: v.optional(flagOrCount, false),
  maxFps: v.optional(wholeNumber(1, 120), 30),
  transitionMs: v.optional(delay, 220),
  videoLatencyMs: v.optional(delay, 0),
  /** The clock of the video's time stamps gains this many microseconds each second. */
  videoClockPpm: v.optional(wholeNumber(-1000, 1000), -50),
  /** The encoder rounds each side up to a multiple of 16, while touches must still name the size that was asked for. */
  encoderRoundsUp: v.optional(flag, false),
  /** After a reset, the encoder sends nothing for this long unless the screen changes. */
  encoderRestartMs: v.optional(delay, 0),
  navigation: v.optional(oneOf("buttons", "gestures"), "buttons"),
  /** The screen stays still this long between the ripple on Lab's "Late page" and the new page. */
  lateGapMs: v.optional(delay, 500),
  cursorBlinks: v.optional(flag, true),
  authorizationDelayMs: v.optional(delay, 150),
  /** Each named command waits this many milliseconds before it starts its work. */
  commandDelaysMs: v.optional(v.record(v.string(), delay, "milliseconds by command name"), {
    uiautomator: 2200,
  }),
  /** This sets a resolution other than the panel's, in the natural orientation. */
  sizeOverride: v.optional(v.nullable(v.object({ width: side, height: side }, "null or a size")), null),
  /** A cover display comes before the main one wherever displays are listed. */
  foldable: v.optional(flag, false),
  /** The window manager's focus lines stay null. */
  nullFocus: v.optional(flag, false),
  /** Notes has two launcher activities. */
  twoLaunchers: v.optional(flag, false),
  scrcpy: v.optional(oneOf("works", "crashesAtStart", "frozen"), "works"),
  /** Xiaomi's "USB debugging (Security settings)" is off. */
  injectDenied: v.optional(flag, false),
  screencapFails: v.optional(flag, false),
  /** The app reads the clipboard this long after the PASTE key. */
  pasteDelayMs: v.optional(delay, 80),
  /** Tapline's clipboard helper aborts or stays silent as it starts, or each of its calls is refused or hangs. */
  clipboardHelper: v.optional(oneOf("works", "aborts", "silent", "errors", "hangs"), "works"),
  clipboardHelperStartMs: v.optional(delay, 1000),
  /** Ctrl+A types an "a" instead of selecting all, and Ctrl+V a "v", as on Huawei phones. */
  ctrlATypesA: v.optional(flag, false),
  /** Letters go to the keyboard's composing string instead of the field. */
  pinyinKeyboard: v.optional(flag, false),
  /** A password field's value is in the dump. */
  leakPasswords: v.optional(flag, false),
  adbKeyboard: v.optional(oneOf("absent", "installed", "enabled"), "absent"),
  /** The `ime` command is denied, as on OPPO phones. */
  imeDenied: v.optional(flag, false),
  /** With `nullRoot` no window has a root, and with `killed` another tool holds the tree. Both stop the reader too. */
  dump: v.optional(oneOf("works", "nullRoot", "killed", "truncated", "noisy"), "works"),
  /** A dump waits this long for the screen to go idle. */
  dumpIdleLimitMs: v.optional(delay, 10_000),
  /** The first three faults strike as the resident tree reader starts, and the others at each read. */
  treeReader: v.optional(
    oneOf("works", "fatal", "aborts", "silent", "hangs", "dies", "errors", "systemOnly", "cut", "disagrees"),
    "works",
  ),
  treeReaderStartMs: v.optional(delay, 1000),
  treeReadMs: v.optional(delay, 50),
  /** When this is false, an app that crashes disappears without a dialog. */
  crashDialog: v.optional(flag, true),
  /** The Play Store is missing, as on a phone without Google's apps. */
  noStore: v.optional(flag, false),
  noBrowser: v.optional(flag, false),
  /** The browser begins with its terms and an offer to sign in, under Chrome's resource ids. */
  browserWelcome: v.optional(flag, false),
  /** The conversations, the products and Settings' main rows come in another order. */
  reorderedLists: v.optional(flag, false),
  /** Notes' "Save" and Shop's "Add to cart" have other words and ids, as after an update. */
  renamedButtons: v.optional(flag, false),
  /** Shop's product page takes this long to load. */
  slowPageMs: v.optional(delay, 0),
  /** This is the user's language, as a BCP 47 tag. The apps stay in English. */
  locale: v.optional(languageTag, "en-US"),
  /** This Android user is in the foreground. Each user has a separate copy of the apps' data. */
  currentUser: v.optional(wholeNumber(0, 999), 0),
  /** These packages run in that user's work profile. */
  workProfileApps: v.optional(v.array(v.string("a package name"), "a list of package names"), []),
  /** The shell may not read the touch panel. */
  panelDenied: v.optional(flag, false),
  /** A running `getevent` exits by itself. With a number, only that many do. */
  geteventExits: v.optional(flagOrCount, false),
});

/** The profile says what kind of phone this is, how fast it is, and which faults it has. */
export type Profile = v.InferOutput<typeof profileSchema>;

const defaultProfile = v.parse(profileSchema, {});

/** This maps API levels to Android versions. */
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

/** Throws on an unknown field or a bad value, so that a typo in a test cannot pass as a fault. */
export function checkProfile(change: Partial<Profile>): void {
  for (const [name, value] of Object.entries(change)) {
    if (!Object.hasOwn(defaultProfile, name)) throw new Error(`The demo phone's profile has no "${name}".`);
    const [issue] = v.safeParse(profileSchema.entries[name as keyof Profile].wrapped, value).issues ?? [];
    if (issue) throw new Error(`"${name}" must be ${issue.message}, not ${JSON.stringify(value)}.`);
  }
}

export class ProfileStore {
  readonly changed = new Notifier();
  #current = defaultProfile;

  get current(): Readonly<Profile> {
    return this.#current;
  }

  /** Tells whether this fault happens now. If the fault has a count, the count goes down by one. */
  consumeFault(fault: "dropTaps" | "geteventExits"): boolean {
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
