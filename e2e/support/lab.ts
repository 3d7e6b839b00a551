import type { Settings } from "../../src/core/settings.ts";
import { openLab } from "../../src/engine/testing/lab.ts";
import { test as base, type ProfileChange } from "./fixtures.ts";

/** `lab` gives a script's session with the demo phone's Lab app in front. */
export const test = base.extend<{
  lab: (profile?: ProfileChange, limits?: Partial<Settings>) => ReturnType<typeof openLab>;
}>({
  lab: ({ script, connectDemo }, use) =>
    use(async (profile, limits) => openLab(script, await connectDemo(profile), limits)),
});

export { expect } from "./fixtures.ts";
