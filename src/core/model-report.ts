import type { TaplineError } from "./messages/errors.ts";
import type { Point } from "./geometry.ts";
import type { Endpoint } from "./records/profile.ts";
import type { Usage } from "./records/usage.ts";

/** What "Test this model" found. */
export interface ModelReport {
  /** The generated picture that the model was shown. */
  picture: { dataUrl: string; width: number; height: number };
  /** In action coordinates. `aimedAt` is null where the reply gave no point. */
  trials: { target: Point; aimedAt: Point | null }[];
  /** The reading of its replies that fits best; null when none does, and `error` then says why. */
  finding: (Pick<Endpoint, "coordinates" | "axisOrder"> & { aimErrorPercent: number }) | null;
  error: TaplineError | null;
  /** The median over the requests. */
  latencyMs: number;
  usage: Usage | null;
}
