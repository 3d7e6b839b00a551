import type { Page } from "@playwright/test";
import { servePhone } from "./phone-server/serve.ts";
import { startBridge } from "./support/bridge.ts";
import { expect, test } from "./support/fixtures.ts";
import { quickPhone } from "./support/quick-phone.ts";
import { scriptOn } from "./support/script.ts";

const isWaitingForAPhone = (page: Page) =>
  page.evaluate(async () =>
    (await navigator.locks.query()).pending?.some(({ name }) => name?.startsWith("tapline-phone:")),
  );

test("a second tab is refused, waits, and is admitted when the first lets go or closes", async ({
  page,
  script,
  context,
  appUrl,
}) => {
  const phone = await servePhone({ port: 0, profile: quickPhone });
  const bridge = await startBridge(phone.port);
  try {
    const other = await context.newPage();
    await other.goto(appUrl);
    const first = scriptOn(other);
    // One phone under two addresses.
    const { deviceId: asFirst } = await first.call("connect", {
      kind: "bridge",
      url: `ws://localhost:${bridge.port}`,
    });
    const { deviceId } = await script.call("connect", {
      kind: "bridge",
      url: `ws://127.0.0.1:${bridge.port}`,
    });
    const owning = await first.openSession(asFirst);
    const { sessionId } = owning;

    const refusal = await script.refusal("open_session", { deviceIds: [deviceId], objective: "Second" });
    expect(refusal).toMatchObject({
      code: "device_busy",
      recovery: "wait",
      params: { objective: "A test", sessionId },
    });
    for (const command of ["cancel", "pause", "observe"])
      expect((await script.refusal(command, { sessionId })).code).toBe("device_busy");
    const owner = async () => (await script.call("status", { deviceId })).phones[0]?.owner;
    expect(await owner()).toEqual({ sessionId, objective: "A test", driver: "script", inThisTab: false });

    const flow = {
      deviceIds: [deviceId],
      yaml: "- launchApp: com.example.notes",
      limits: { busyWaitMs: 100_000 },
    };
    const waiting = script.call("run_flow", flow);
    await expect.poll(() => isWaitingForAPhone(page)).toBe(true);
    expect((await owning.act({ action: "open_app", app: "com.android.settings" })).status).toBe("confirmed");
    await owning.close();
    expect((await waiting).outcome).toBe("completed");

    await first.openSession(asFirst);
    await other.close();
    await expect.poll(owner).toBeNull();
    expect((await script.openSession(deviceId)).observation.package).toBe("com.example.notes");

    const dropped = script.refusal("run_flow", flow);
    await expect.poll(() => isWaitingForAPhone(page)).toBe(true);
    await script.call("disconnect", { deviceId });
    expect((await dropped).messageKey).toBe("phone.released");
  } finally {
    await bridge.close();
    await phone.close();
  }
});
