import { expect, test } from "vitest";
import { newPhone } from "../testing/test-phone.ts";
import { tap } from "../testing/widgets.ts";

test("Sketch sends with its button and with Enter, but never an empty draft", async () => {
  const { phone, sh } = newPhone();
  phone.open("com.example.sketch");
  tap(phone, "Send");
  tap(phone, "Say something");
  expect(phone.inputMethod.shown).toBe(true);
  await sh("input text one");
  expect(phone.dataOf("sketch").state()).toEqual({ draft: "one", sent: [] });
  tap(phone, "Send");
  await sh("input text two; input keyevent ENTER");
  expect(phone.dataOf("sketch").state()).toEqual({ draft: "", sent: ["one", "two"] });
});
