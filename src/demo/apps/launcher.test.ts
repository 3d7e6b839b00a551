import { expect, test } from "vitest";
import { newScreen } from "../testing/screen.ts";

test.for([
  ["chat:icon", "Chat", "Plumber"],
  ["chat:tabs", "Chat", "Book club"],
  ["chat:inbox", "Chat", "Inbox"],
  ["chat:photo", "Chat", "Photo"],
  ["chat:colour", "Chat", "Appearance"],
  ["tickets:icon", "Tickets", "Concert"],
  ["tickets:slider", "Tickets", "Ferry"],
  ["tickets:formats", "Tickets", "Gift card"],
  ["tickets:code", "Tickets", "Phone number"],
  ["tickets:password", "Tickets", "Account"],
  ["tickets:canvas", "Tickets", "Members' area"],
  ["browser:checkout", "Browser", "Headphone store"],
  ["shop:sale", "Shop", "Flash sale"],
] as const)("%s is reached by a tap on %s and one on %j", async ([route, ...labels]) => {
  const { phone, touch } = newScreen();
  const pages = () => phone.activities.foreground.task.pages.map(({ activity, name }) => [activity, name]);
  for (const label of labels) await touch(label);
  const byHand = pages();
  expect(byHand).toHaveLength(2);
  phone.open(route);
  expect(pages()).toEqual(byHand);
});

test("in landscape every icon still opens its app", async () => {
  const { phone, sh, touch } = newScreen();
  phone.rotate(1);
  for (const { app } of phone.packages.launchable().filter(({ app }) => !app.offHomeScreen)) {
    await touch(app.label);
    expect(phone.activities.foreground.task.app).toBe(app);
    await sh("input keyevent HOME");
  }
});

test("a page that does not exist is refused, with those that do", () => {
  expect(() => newScreen().phone.open("chat:nothing")).toThrow(/no page "chat:nothing".*chat:icon/);
});
