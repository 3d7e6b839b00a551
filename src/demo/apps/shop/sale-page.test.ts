import { expect, test } from "vitest";
import { newScreen } from "../../testing/screen.ts";

test("the sale never idles, and leads to a still Pay now in the same activity", async () => {
  const { phone, sh, out, touch, dump } = newScreen({ dumpIdleLimitMs: 0 });
  const state = () => phone.dataOf("shop").state(phone.activities);
  phone.open("shop:sale");
  const focus = await out("dumpsys window | grep Focus");
  expect(state().page).toBe("sale");
  expect((await sh("uiautomator dump")).stderr).toContain("could not get idle state");
  await touch("Continue");
  expect(state().page).toBe("pay");
  expect(await out("dumpsys window | grep Focus")).toBe(focus);
  expect(await dump()).toContain('text="Pay now"');
  await touch("Pay now");
  expect(state()).toMatchObject({ page: "placed", orders: 1 });
});
