import type { Action } from "../../core/actions.ts";
import type { Settings } from "../../core/settings.ts";
import type { RemotePhone } from "../../demo/testing/remote-phone.ts";
import type { createScript } from "./script.ts";

/** Opens a script's session, and brings the demo phone's Lab app to the front. */
export async function openLab(
  script: ReturnType<typeof createScript>,
  phone: RemotePhone & { deviceId: string },
  limits?: Partial<Settings>,
) {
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
