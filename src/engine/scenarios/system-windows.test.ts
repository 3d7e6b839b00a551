import { describe, expect, test } from "vitest";
import { createDemoEngine } from "../testing/demo-engine.ts";

const pullDown = { action: "swipe", x1: 500, y1: 5, x2: 500, y2: 600 } as const;

describe.each([
  { treeReader: "works", apiLevel: 34 },
  { treeReader: "fatal", apiLevel: 34 },
  { treeReader: "fatal", apiLevel: 28 },
] as const)("with %j", (profile) => {
  test("the open shade is the system's, and opening an app or a link closes it", async () => {
    const { session, control } = await createDemoEngine().lab(profile);
    for (const action of [
      { action: "open_app", app: "com.example.lab" },
      { action: "open_url", url: "notes://new" },
    ] as const) {
      await session.act(pullDown);
      const { package: inFront, locked, elements } = await session.observe({ elements: true });
      expect([inFront, locked]).toEqual(["com.android.systemui", false]);
      expect(elements).toContainEqual(expect.objectContaining({ label: "Notifications" }));
      expect(await session.act(action)).toMatchObject({ status: "confirmed" });
      expect((await control.state()).shadeOpen).toBe(false);
    }
  });

  test("a heads-up notification or a floating window is not taken for the row under it", async () => {
    const { lab, answer } = createDemoEngine();
    const { session, control, tap, lab: state } = await lab(profile);
    await session.observe({ elements: true });
    await control.notify("Your parcel has arrived");
    await session.observe();
    const asked = profile.treeReader === "works" ? { classes: ["delete"] } : { unknown: "no_words" };
    await Promise.all([tap("Delete"), answer("Approve", asked)]);
    expect((await control.state()).notifications).toEqual([]);

    await control.showChatHead();
    await session.observe();
    await Promise.all([tap("Chat head"), answer("Approve", { unknown: "no_words" })]);
    expect(await control.locate("Chat head")).toBeNull();
    expect((await state()).page).toBe("Lab");
  });
});

test("with gesture navigation, no scroll is taken for Back or for a switch of apps", async () => {
  const { lab, answer } = createDemoEngine();
  const { session, tap, pointOf, lab: state } = await lab({ navigation: "gestures" });
  await tap("Long list");
  const { y } = await pointOf("Card 1");
  await session.act({ action: "scroll", direction: "right", x: 999, y });
  await session.act({ action: "scroll", direction: "down", x: 0, y: 999 });
  const scrolled = await state();
  expect(Math.min(scrolled.firstVisibleCard, scrolled.firstVisibleRow)).toBeGreaterThan(1);
  await Promise.all([session.act({ action: "scroll", direction: "left", x: 0, y: 999 }), answer("Approve")]);
  expect(session.observation.activity).toBe("com.example.lab.LongListActivity");

  await session.act({ action: "swipe", x1: 0, y1: y, x2: 500, y2: y });
  expect((await state()).page).toBe("Lab");
});

test.each(["works", "fatal"] as const)(
  "a dump on a landscape page leaves the phone locked upright, with a tree reader that is set to %s",
  async (treeReader) => {
    const { script, connectDemo } = createDemoEngine();
    const { control, deviceId } = await connectDemo({ treeReader });
    await control.open("tickets:seats");
    const session = await script.openSession(deviceId);
    const { elements } = await session.observe({ elements: true });
    expect(elements).toContainEqual(expect.objectContaining({ label: "Balcony" }));
    await session.act({ action: "key", key: "back" });
    expect(await control.state()).toMatchObject({ rotation: 0, userRotation: "0" });

    await control.rotate(3);
    await session.observe({ elements: true });
    await session.close();
    expect(await control.state()).toMatchObject({ rotation: 3, userRotation: "3" });
  },
);
