import { expect, test } from "vitest";
import { initialConversations } from "../apps/messages.ts";
import { initialNotes } from "../apps/notes.ts";
import { newPhone } from "../testing/test-phone.ts";
import { tap, texts } from "../testing/widgets.ts";

async function shopDump(apiLevel: number) {
  const dump = await newPhone({ apiLevel }).out("dumpsys package com.example.shop");
  return dump.replace(/(?<=^ {8}|filter )[0-9a-f]+\b/gm, "#");
}

test("dumpsys package lists filters by scheme, and receivers apart", async () => {
  const [activities, rest] = (await shopDump(34)).split("\n\nReceiver Resolver Table:\n");
  expect(activities).toMatch(/^Activity Resolver Table:\n {2}Schemes:\n {6}shop:\n/);
  expect(activities).toContain(`
      https:
        # com.example.shop/.LinkActivity filter #
          Action: "android.intent.action.VIEW"
          Category: "android.intent.category.DEFAULT"
          Category: "android.intent.category.BROWSABLE"
          Scheme: "https"
          Authority: "shop.example.com": -1
          Path: "PatternMatcher{PREFIX: /product/}"

  Non-Data Actions:
      android.intent.action.MAIN:
        # com.example.shop/.ProductListActivity filter #
`);
  expect(activities).not.toContain("parcel");
  expect(rest).toMatch(/^ {2}Schemes:\n {6}parcel:\n[^]*\n\nPackages:\n {2}Package \[com.example.shop\] \(/);
});

test.for([
  [21, "      shop:\n        # com.example.shop/.LinkActivity filter #\n"],
  [23, "      shop:\n        # com.example.shop/.LinkActivity (3 filters)\n      https:\n"],
] as const)("API %i prints no filter details", async ([apiLevel, lines]) => {
  const dump = await shopDump(apiLevel);
  expect(dump).toContain(lines);
  expect(dump).not.toMatch(/Action: |Authority: /);
});

test("a missing package cannot be dumped or cleared", async () => {
  const { sh, out } = newPhone();
  expect(await out("dumpsys package no.such.app")).toBe("Unable to find package: no.such.app\n");
  expect(await sh("pm clear no.such.app")).toEqual({ status: 1, stdout: "", stderr: "Failed\n" });
});

test("pm clear stops Shop, closes its prompt and keeps only its orders", async () => {
  const { phone, out } = newPhone();
  phone.open("shop:pay");
  for (const label of ["Pay now", "Keep browsing", "Notebook", "Add to cart", "Navigate up"])
    tap(phone, label);
  for (const label of ["Find a store", "Don’t allow", "Find a store"]) tap(phone, label);
  expect(await out("pm clear com.example.shop")).toBe("Success\n");
  expect(phone.activities.tasks.map(({ app }) => app.label)).toEqual(["Launcher"]);
  expect(phone.dataOf("shop").state(phone.activities)).toMatchObject({
    cart: [],
    signedIn: false,
    locationPermission: "unasked",
    orders: 1,
  });
});

test("pm clear gives the other apps their first data back", async () => {
  const { phone, sh } = newPhone();
  const lab = phone.dataOf("lab").state(phone.activities);
  phone.dataOf("notes").pop();
  phone.dataOf("messages").pop();
  phone.dataOf("lab").counter++;
  phone.dataOf("lab").fields.name.insert("Ada");
  phone.dataOf("sketch").sent.push("Hello");
  for (const { app } of phone.packages.launchable()) await sh(`pm clear ${app.package}`);
  expect(phone.dataOf("notes")).toEqual(initialNotes());
  expect(phone.dataOf("messages")).toEqual(initialConversations());
  expect(phone.dataOf("lab").state(phone.activities)).toEqual(lab);
  expect(phone.dataOf("sketch").sent).toEqual([]);
});

test.for([
  ["com.android.messaging", "Dentist"],
  ["com.example.notes", "Groceries"],
  ["com.android.settings", "Display"],
  ["com.example.lab", "Counter"],
  ["com.example.shop", "Notebook"],
  ["com.android.vending", "Timer"],
] as const)("force-stop of %s shows the launcher, and it starts afresh", async ([name, row]) => {
  const { phone, sh } = newPhone();
  phone.open("com.example.sketch");
  await sh(`am force-stop ${name}`);
  expect(phone.activities.foreground.task.app.label).toBe("Sketch");
  phone.open(name);
  const mainPage = texts(phone);
  tap(phone, row);
  await sh(`am force-stop ${name}`);
  expect(phone.activities.foreground.task.app.label).toBe("Launcher");
  phone.open(name);
  expect(texts(phone)).toEqual(mainPage);
});

test("Settings shows one app's details", async () => {
  const { phone, sh } = newPhone();
  await sh("am start -a android.settings.APPLICATION_DETAILS_SETTINGS -d package:com.example.notes");
  expect(texts(phone).slice(0, 2)).toEqual(["App info", "Notes"]);
});
