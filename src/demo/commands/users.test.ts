import { expect, test } from "vitest";
import { initialNotes } from "../apps/notes.ts";
import { newPhone } from "../testing/test-phone.ts";
import { texts } from "../testing/widgets.ts";

const notes = "com.example.notes";

/** User 0 and user 10 each have a note of their own, and user 10 is in front with Notes open. */
function withTwoUsers(apiLevel = 34) {
  const made = newPhone({ apiLevel });
  const { phone } = made;
  phone.dataOf("notes").unshift({ title: "Owner", body: "" });
  phone.profile.update({ currentUser: 10 });
  phone.dataOf("notes").unshift({ title: "Guest", body: "" });
  phone.open(notes);
  return { ...made, firstTitles: () => [0, 10].map((user) => phone.users.appsOf(user).notes[0]!.title) };
}

test("the user in front is in the focus lines, and sees only its own data", async () => {
  const { phone, out } = withTwoUsers();
  expect(await out("am get-current-user")).toBe("10\n");
  expect((await out("dumpsys window | grep Focus")).match(/ u10 com.example.notes\//g)).toHaveLength(2);
  expect(await out("dumpsys activity activities")).toMatch(/U=10 .*ResumedActivity: \S+ u10 /s);
  expect(texts(phone, "note_title")).toEqual(["Guest", ...initialNotes().map(({ title }) => title)]);
  phone.profile.update({ currentUser: 0 });
  phone.open(notes);
  expect(texts(phone, "note_title")[0]).toBe("Owner");
});

test.for([
  [34, notes, ["Groceries", "Guest"]],
  [34, `${notes} --user 10`, ["Groceries", "Guest"]],
  [34, `--user 10 ${notes}`, ["Owner", "Groceries"]],
  [34, `--user current ${notes}`, ["Owner", "Groceries"]],
  [29, `--user current ${notes}`, ["Owner", "Guest"]],
  [34, `--user 11 ${notes}`, ["Owner", "Guest"]],
] as const)("at API %i, pm clear %s leaves %j", async ([apiLevel, args, titles]) => {
  const { phone, sh, firstTitles } = withTwoUsers(apiLevel);
  const { status } = await sh(`pm clear ${args}`);
  expect(firstTitles()).toEqual(titles);
  expect(status === 0).toBe(firstTitles().includes("Groceries"));
  expect(phone.activities.foreground.task.app.package === notes).toBe(titles[1] === "Guest");
});

test("an app of the work profile runs as another user than the current one", async () => {
  const { phone, out } = newPhone({ workProfileApps: [notes] });
  expect(await out("dumpsys window | grep mCurrentFocus")).toContain(" u0 com.android.launcher3/");
  phone.open(notes);
  phone.dataOf("notes").pop();
  expect(await out("am get-current-user; dumpsys window | grep mCurrentFocus")).toMatch(/^0\n.* u10 /);
  expect(await out(`pm clear --user 0 ${notes}`)).toBe("Success\n");
  expect(phone.dataOf("notes")).toHaveLength(initialNotes().length - 1);
  expect(phone.users.cleared).toEqual([{ package: notes, user: 0 }]);
});

test("before Android 7, am does not know the current user", async () => {
  expect(await newPhone({ apiLevel: 23 }).sh("am get-current-user")).toMatchObject({
    stdout: "",
    status: 255,
  });
});
