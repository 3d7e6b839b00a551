import { Notifier } from "./io/waiting.ts";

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
  authorizationDelayMs: number;
  /** Milliseconds before a command starts its work, by command name. */
  commandDelaysMs: Record<string, number>;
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
  authorizationDelayMs: 150,
  commandDelaysMs: {},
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

type Rule = [expected: string, accepts: (value: unknown) => boolean];

const wholeNumber = (least: number, most: number): Rule => [
  `a whole number from ${least} to ${most}`,
  (value) => typeof value === "number" && Number.isInteger(value) && value >= least && value <= most,
];
const flag: Rule = ["true or false", (value) => typeof value === "boolean"];
const delay = wholeNumber(0, 600_000);

const rules: Record<keyof Profile, Rule> = {
  width: wholeNumber(160, 4096),
  height: wholeNumber(160, 4096),
  density: wholeNumber(60, 1600),
  model: ["a name", (value) => typeof value === "string" && value !== ""],
  apiLevel: wholeNumber(21, 36),
  shellV2: flag,
  authorization: ['"accept" or "ignore"', (value) => value === "accept" || value === "ignore"],
  usbBusy: flag,
  dropTaps: ["true, false or a count", (value) => flag[1](value) || wholeNumber(0, 1000)[1](value)],
  maxFps: wholeNumber(1, 120),
  transitionMs: delay,
  videoLatencyMs: delay,
  authorizationDelayMs: delay,
  commandDelaysMs: [
    "milliseconds by command name",
    (value) => typeof value === "object" && value !== null && Object.values(value).every(delay[1]),
  ],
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
