import { expect, test } from "vitest";
import { newPhone } from "../../testing/test-phone.ts";
import { texts } from "../../testing/widgets.ts";

const view = (url: string) => `-a android.intent.action.VIEW -d '${url.replaceAll("'", "'\\''")}'`;

test.for([
  ["shop://product/green-tea", { page: "product", product: "Green tea" }],
  ["shop://product/desk%2Dlamp?from=mail#top", { page: "product", product: "Desk lamp" }],
  ["https://shop.example.com/product/notebook", { page: "product", product: "Notebook" }],
  ["shop://search?q=%E8%8C%B6%20%26%20cups", { page: "products", query: "茶 & cups" }],
  ["shop://cart", { page: "cart" }],
  ["shop://checkout/pay", { page: "cart" }],
  ["shop://product/100%", { page: "products", product: null }],
  ["shop://elsewhere", { page: "products", query: null }],
] as const)("%s resolves to one activity and lands on %o", async ([url, landing]) => {
  const { phone, sh, out } = newPhone();
  expect(await out(`pm resolve-activity --components ${view(url)}`)).toBe("com.example.shop/.LinkActivity\n");
  await sh(`am start ${view(url)}`);
  expect(phone.dataOf("shop").state(phone.activities)).toMatchObject(landing);
});

test.for([
  "https://shop.example.com/about",
  "https://shop.example.com@example.org/product/notebook",
  "parcel://1",
])("with no browser, %s does not resolve", async (url) => {
  expect(await newPhone({ noBrowser: true }).out(`pm resolve-activity ${view(url)}`)).toBe(
    "No activity found\n",
  );
});

test("the checkout link skips no log-in, and Back leads to the products", async () => {
  const { phone, sh } = newPhone();
  for (const page of ["login", "pay"]) {
    phone.open(`shop:${page}`);
    await sh(`am start -S ${view("shop://checkout/pay")}`);
    expect(phone.dataOf("shop").state(phone.activities).page).toBe(page);
    await sh("input keyevent BACK");
    expect(phone.dataOf("shop").state(phone.activities).page).toBe("products");
  }
});

test("a promotion forwards to the store, once", async () => {
  const { phone, sh, out } = newPhone();
  expect(await out(`am start -W ${view("shop://promo/spring")}`)).toContain("Activity: com.android.vending/");
  await sh("input keyevent BACK");
  expect(phone.activities.foreground.task.app.label).toBe("Shop");
});

test("a quoted hostile URL stays one argument", async () => {
  const { phone, shell, sh } = newPhone();
  const query = `'; echo $(echo a) \`echo b\` "$HOME" | cat >/sdcard/x\n`;
  const url = `shop://search?q=${query}&b=1`;
  await sh(`am start ${view(url)}`);
  expect(shell.log).toEqual([["am", "start", "-a", "android.intent.action.VIEW", "-d", url]]);
  expect(texts(phone, "search_query")).toEqual([query]);
});
