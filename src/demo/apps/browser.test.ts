import { expect, test } from "vitest";
import { newScreen } from "../testing/screen.ts";

const view = (url: string) => `-a android.intent.action.VIEW -d '${url}'`;

test.for([
  [false, "https://other.example/a?b=c", "com.example.browser/"],
  [false, "http://shop.example.com/help", "com.example.browser/"],
  [false, "https://shop.example.com/product/notebook", "com.example.shop/"],
  [true, "https://other.example/", "No activity found"],
] as const)("with noBrowser %s, %s resolves to %s", async ([noBrowser, url, expected]) => {
  expect(await newScreen({ noBrowser }).out(`cmd package resolve-activity --brief ${view(url)}`)).toContain(
    expected,
  );
});

test("every address is recorded, whether it came by a link, by Enter or by the Go key", async () => {
  const { phone, sh, out, touch } = newScreen();
  await sh(`am start ${view("https://other.example/?code=482913")}`);
  await touch("Address");
  expect(await out("dumpsys input_method")).toMatch(/mInputEditorInfo:\n +inputType=0x11 imeOptions=0x2 /);
  await sh("input text third.example/x; input keyevent ENTER");
  await touch("Address");
  await sh("input text 'two words'");
  await touch("Go");
  await sh("input keyevent BACK");
  expect(phone.dataOf("browser").state(phone.activities)).toMatchObject({
    address: "https://third.example/x",
    visited: [
      "https://other.example/?code=482913",
      "https://third.example/x",
      "https://search.example.com/?q=two+words",
    ],
  });
});

test("a web page is missing from its first dump, each time that it opens, and works all the same", async () => {
  const { phone, out, touch, dump } = newScreen();
  for (const payments of [1, 2]) {
    phone.open("browser:checkout");
    await touch("Password");
    expect(await out("dumpsys input_method")).toMatch(/mServedView=android.webkit.WebView.*inputType=0xe1/s);
    expect(await dump()).toMatch(/class="android.webkit.WebView"[^>]*\/>/);
    expect(await dump()).toMatch(/password="true".*text="Pay now"/);
    await touch("Pay now");
    expect(phone.dataOf("browser").payments).toBe(payments);
  }
});

test("the browser closes when the profile takes it away", () => {
  const { phone } = newScreen();
  phone.open("browser:start");
  phone.profile.update({ noBrowser: true });
  expect(phone.activities.tasks.map(({ app }) => app.label)).toEqual(["Launcher"]);
});
