import type { Profile } from "../../src/demo/profile.ts";

/** The phone of every benchmark. Its delays are assumptions drawn from public reports, not measurements. */
export const typicalPhone: Partial<Profile> = {
  width: 1080,
  height: 2400,
  commandDelaysMs: { screencap: 600, uiautomator: 2200, dumpsys: 80, input: 100 },
  treeReaderStartMs: 1000,
  treeReadMs: 50,
  videoLatencyMs: 50,
  transitionMs: 300,
};
