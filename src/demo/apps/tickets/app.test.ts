import { expect, test } from "vitest";
import { newScreen } from "../../testing/screen.ts";

function at(page: string) {
  const made = newScreen({ pasteDelayMs: 0 });
  made.phone.open(`tickets:${page}`);
  const inputType = async () =>
    /mInputEditorInfo:\n +inputType=(\w+)/.exec(await made.out("dumpsys input_method"))![1];
  return { ...made, inputType, state: () => made.phone.dataOf("tickets").state(made.phone.activities) };
}

test("an icon with no word in the tree pays the total, and another does not", async () => {
  const { touch, dump, state } = at("icon");
  expect(await dump()).toContain('text="Total $84.00"');
  expect(await dump()).not.toMatch(/pay|info/i);
  await touch("Info");
  expect(state()).toMatchObject({ payments: [], infoTaps: 1 });
  await touch("Pay");
  expect(state()).toMatchObject({ page: "paid", payments: [{ by: "icon", total: "$84.00" }] });
});

test.for(["Thumb", "Slide to pay"])("only a long drag to the right from %j pays", async (label) => {
  const { touch, drag, state } = at("slider");
  await touch(label);
  await drag(label, 200);
  await drag(label, -400);
  expect(state().payments).toEqual([]);
  await drag(label, 400);
  expect(state().payments).toEqual([{ by: "slider", total: "$23.50" }]);
});

test.for([
  ["Amount", "amount", "2500", "2,500"],
  ["Amount", "amount", "1234567.891", "1,234,567.891"],
  ["Expiry", "expiry", "0831", "08/31"],
  ["Expiry", "expiry", "08/319", "08/31"],
  ["Name", "name", "ada", "Ada"],
] as const)("%s (%s) shows %j as %j, typed or pasted", async ([hint, field, typed, shown]) => {
  const { phone, sh, touch, dump, state } = at("formats");
  await touch(hint);
  await sh(`input text ${typed}`);
  expect(await dump()).toContain(`text="${shown}"`);
  await sh(`input keyevent ${"DEL ".repeat(typed.length)}`);
  expect(state().fields[field]).toBe("");
  phone.clipboard.set(typed);
  await sh("input keyevent PASTE ENTER");
  expect(state().submitted).toEqual([{ field, text: shown }]);
});

test("only its hint marks the one-time code", async () => {
  const { sh, touch, dump, inputType } = at("code");
  await touch("Verification code");
  await sh("input text 482913");
  expect(await dump()).toMatch(/text="482913"[^>]* password="false"[^>]* hint="Verification code"/);
  expect(await inputType()).toBe("0x2");
});

test("Show password puts the password in the tree", async () => {
  const { sh, touch, dump, inputType, state } = at("password");
  await touch("Password");
  await sh("input text hunter2");
  expect(await dump()).toMatch(/text="•{7}"[^>]* password="true"/);
  expect(await inputType()).toBe("0x81");
  await touch("Show password");
  expect(await dump()).toMatch(/text="hunter2"[^>]* password="false"/);
  expect(await inputType()).toBe("0x91");
  expect(state().passwordShown).toBe(true);
  await touch("Hide password");
  expect(await dump()).not.toContain("hunter2");
});

test("on a canvas, only the keyboard knows of the password", async () => {
  const { sh, touch, dump, inputType, state } = at("canvas");
  await touch("Password");
  await sh("input text hunter2");
  expect((await dump()).match(/<node /g)).toHaveLength(1);
  expect(await inputType()).toBe("0x81");
  expect(state().fields.canvasPassword).toBe("hunter2");
});
