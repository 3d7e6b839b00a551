import { expect, sessionStatus, test, type ProfileChange } from "./support/fixtures.ts";
import { mainTask, startTask, turnOffWifiByColour } from "./support/main-job.ts";

const fallback = { scrcpy: "crashesAtStart" } as const;
const oldAndroid = { apiLevel: 23, shellV2: false };
const sizeOverride = { sizeOverride: { width: 450, height: 1000 } };

const kinds: { name: string; profile: ProfileChange; rotation?: 1 | 3 }[] = [
  { name: "on the fallback", profile: fallback },
  { name: "on old Android with no shell v2", profile: oldAndroid },
  { name: "on old Android on the fallback", profile: { ...oldAndroid, ...fallback } },
  { name: "in landscape", profile: {}, rotation: 1 },
  {
    name: "in landscape on the fallback, with a size override",
    profile: { ...fallback, ...sizeOverride },
    rotation: 3,
  },
  { name: "on a foldable with a size override", profile: { foldable: true, ...sizeOverride } },
  { name: "on a foldable on the fallback", profile: { foldable: true, ...fallback } },
];

for (const { name, profile, rotation } of kinds) {
  test(`the main job runs ${name}`, async ({ page, model, script, connectDemo }) => {
    const { control } = await connectDemo(profile, rotation);
    await script.expectDevice({ capture: profile.scrcpy ? "screencap" : "video" });

    turnOffWifiByColour(model);
    await startTask(page, model, mainTask);
    await expect(sessionStatus(page)).toHaveText("Completed");

    expect((await control.state()).settings.wifi).toBe(false);
    const touches = (await control.inputLog()).filter(({ type }) => type === "down");
    expect(touches.map(({ source }) => source)).toEqual(Array(4).fill(profile.scrcpy ? "input" : "scrcpy"));
    expect(model.requests.at(-1)?.text).toContain("In front: com.android.settings");
  });
}
