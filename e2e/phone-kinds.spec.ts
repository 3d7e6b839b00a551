import { expect, sessionStatus, test, type ProfileChange } from "./support/fixtures.ts";
import { mainTask, startTask, turnOffWifiByColour } from "./support/main-job.ts";

const kinds: { name: string; profile: ProfileChange; rotation?: 1 }[] = [
  { name: "on old Android with no shell v2", profile: { apiLevel: 23, shellV2: false } },
  { name: "in landscape", profile: {}, rotation: 1 },
  {
    name: "on a foldable with a size override",
    profile: { foldable: true, sizeOverride: { width: 288, height: 640 } },
  },
];

for (const { name, profile, rotation } of kinds) {
  test(`the main job runs ${name}`, async ({ page, model, script, connectDemo }) => {
    const { control } = await connectDemo(profile, rotation);
    await script.expectDevice({ capture: "video" });

    turnOffWifiByColour(model);
    await startTask(page, model, mainTask);
    await expect(sessionStatus(page)).toHaveText("Completed");

    expect((await control.state()).settings.wifi).toBe(false);
    const touches = (await control.inputLog()).filter(({ type }) => type === "down");
    expect(touches.map(({ source }) => source)).toEqual(Array(4).fill("scrcpy"));
    expect(model.requests.at(-1)?.text).toContain("In front: com.android.settings");
  });
}
