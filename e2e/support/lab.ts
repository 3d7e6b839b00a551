import type { Action } from "../../src/core/actions.ts";
import { test as base, type ProfileChange } from "./fixtures.ts";
import type { Script } from "./script.ts";
import type { DemoPhone } from "./demo-phone.ts";

type Limits = Parameters<Script["openSession"]>[1];

async function openLab(script: Script, phone: DemoPhone & { deviceId: string }, limits: Limits) {
  const session = await script.openSession(phone.deviceId, limits);
  await session.act({ action: "open_app", app: "com.example.lab" });
  const touch = async (
    action: "tap" | "double_tap" | "long_press",
    label: string,
    more: Partial<Action> = {},
  ) => session.act({ ...more, action, ...(await phone.pointOf(label)) });
  return {
    ...phone,
    session,
    touch,
    tap: (label: string, more?: { settle: number }) => touch("tap", label, more),
    lab: async () => (await phone.control.state()).lab,
  };
}

/** `lab` gives a script's session with the demo phone's Lab app in front. */
export const test = base.extend<{
  lab: (profile?: ProfileChange, limits?: Limits) => ReturnType<typeof openLab>;
}>({
  lab: ({ script, connectDemo }, use) =>
    use(async (profile, limits) => openLab(script, await connectDemo(profile), limits)),
});

export { expect } from "./fixtures.ts";
