import { expect, test } from "vitest";
import { newPhone } from "../demo/testing/test-phone.ts";
import { InstalledApps } from "./installed-apps.ts";
import { demoShell } from "./testing/demo-shell.ts";

const { signal } = new AbortController();
const notes = "com.example.notes";

function setUp(profile: Parameters<typeof newPhone>[0]) {
  const demo = newPhone(profile);
  const { shell, lines } = demoShell(demo);
  return { phone: demo.phone, lines, apps: new InstalledApps(shell, () => Promise.resolve("/server")) };
}

test.each([24, 29, 34])("on API %i only the current user's data is erased", async (apiLevel) => {
  const { phone, apps } = setUp({ apiLevel });
  phone.dataOf("notes").unshift({ title: "Owner", body: "" });
  phone.profile.update({ currentUser: 10 });
  phone.dataOf("notes").unshift({ title: "Guest", body: "" });
  await apps.clear(notes, signal);
  expect([0, 10].map((user) => phone.users.appsOf(user).notes[0]?.title)).toEqual(["Owner", "Groceries"]);
});

test("an app is stopped and looked up for whoever is the user at that moment", async () => {
  const { phone, apps, lines } = setUp({});
  for (const currentUser of [0, 11]) {
    phone.profile.update({ currentUser });
    await apps.stop(notes, signal);
    expect(await apps.isInstalled(notes, signal)).toBe(true);
    expect(lines).toContain(`am force-stop --user ${currentUser} ${notes}`);
    expect(lines).toContain(`pm path --user ${currentUser} ${notes}`);
  }
});

test.each([
  ["the user cannot be read", { apiLevel: 23 }, "app.unknownUser"],
  ["a work profile's app is in front", { workProfileApps: [notes] }, "app.otherProfile"],
])("nothing is erased or stopped when %s", async (_, profile, key) => {
  const { phone, apps } = setUp(profile);
  phone.open(notes);
  await expect(apps.clear(notes, signal)).rejects.toMatchObject({ key });
  await expect(apps.stop(notes, signal)).rejects.toMatchObject({ key });
  expect(phone.users.cleared).toEqual([]);
  expect(phone.activities.foreground.task.app.package).toBe(notes);
});
