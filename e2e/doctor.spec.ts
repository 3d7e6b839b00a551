import type { Page } from "@playwright/test";
import { servePhone } from "./phone-server/serve.ts";
import { startBridge } from "./support/bridge.ts";
import { button, expect, sessionStatus, smallScreen, steps, test } from "./support/fixtures.ts";
import { startTask } from "./support/main-job.ts";
import type { Script } from "./support/script.ts";
import { fillModelForm, openPhoneMenu } from "./support/run-page.ts";

const link = (page: Page, name: string) => page.getByRole("link", { name });
const row = (page: Page, list: string, name: string) =>
  page.getByRole("list", { name: list }).getByRole("listitem", { name, exact: true });
const check = (page: Page, name: string) => row(page, "Checks", name);
const result = (page: Page, name: string) => row(page, "Self-test results", name);
const timing = /\d+(\.\d)? m?s/;

async function findings(script: Script) {
  const { checks } = await script.call("doctor", {});
  return Object.fromEntries(checks.map(({ id, status, messageKey }) => [id, `${status} ${messageKey}`]));
}

test.describe("the doctor command", () => {
  test("works with no phone, and finds a healthy one without changing it", async ({
    script,
    connectDemo,
  }) => {
    expect(await findings(script)).toMatchObject({
      browser: "pass browser.ready",
      usb: "warn usb.noPhone",
      video: "skip check.noPhone",
      storage: "pass storage.ready",
    });
    expect(await script.refusal("doctor", { deviceId: "usb:none" })).toMatchObject({
      code: "device_not_found",
    });

    const { control } = await connectDemo();
    const { foreground, settings, clipboard, stayOn, inputMethod } = await control.state();
    const [first, second] = await Promise.all([findings(script), findings(script)]);
    expect(first).toEqual({
      browser: "pass browser.ready",
      usb: "pass usb.granted",
      interface: "pass interface.claimed",
      authorization: "pass authorization.accepted",
      android: "pass android.supported",
      video: "pass video.live",
      input: "pass input.allowed",
      touch: "pass touch.seen",
      tree: "pass tree.readable",
      unicode: "pass unicode.paste",
      storage: "pass storage.ready",
      model: "warn model.none",
    });
    expect(second).toEqual(first);
    expect(await control.state()).toMatchObject({ foreground, settings, clipboard, stayOn, inputMethod });
    expect(await control.inputLog()).toMatchObject([{ keyCode: 0 }, { keyCode: 0 }]);
    // By number, old versions of Android would type a zero.
    expect(await control.commandLog()).toContainEqual(["input", "keyevent", "KEYCODE_UNKNOWN"]);
  });

  test("leaves a session's phone alone", async ({ script, connectDemo }) => {
    const { control, deviceId } = await connectDemo();
    const limits = { tree: "off" };
    await script.call("open_session", { deviceIds: [deviceId], objective: "Busy", limits });
    expect(await findings(script)).toMatchObject({
      video: "pass video.live",
      input: "skip check.inSession",
      tree: "skip check.inSession",
    });
    expect(await control.inputLog()).toEqual([]);
    expect((await control.commandLog()).map(([program]) => program)).not.toContain("uiautomator");
  });

  test("reports a check that breaks beside the others", async ({ page, script }) => {
    await script.call("devices", {});
    const engine = page.workers().find((worker) => worker.url().includes("engine"))!;
    await engine.evaluate(() => {
      VideoDecoder.isConfigSupported = () => Promise.reject(new Error("No codecs"));
      navigator.storage.estimate = () => Promise.resolve({ quota: 30e6, usage: 10e6 });
    });
    expect(await findings(script)).toMatchObject({
      browser: "fail check.broke",
      storage: "warn storage.low",
      model: "warn model.none",
    });
  });
});

test.describe("the checklist", () => {
  test("follows the person from the first screen through each fix", async ({ page, script, connectDemo }) => {
    await link(page, "Follow the checklist").click();
    await expect(check(page, "USB permission")).toContainText("turn on “USB debugging”");

    const { control, deviceId } = await connectDemo({ injectDenied: true });
    await script.call("disconnect", { deviceId });
    await link(page, "Back to the start").click();
    await control.forgetKeys();
    await control.configure({ usbBusy: true, authorization: "ignore" });
    await button(page, "Try the demo phone").click();
    await link(page, "Find the fix").click();
    await expect(check(page, "USB interface")).toContainText("adb kill-server");
    await expect(check(page, "Authorisation")).toContainText("Skipped");

    await control.configure({ usbBusy: false });
    await button(page, "Reconnect").click();
    await expect(check(page, "USB interface")).toContainText("Passed");
    await expect(check(page, "Authorisation")).toContainText("tap Allow");

    await button(page, "Cancel").click();
    await control.configure({ authorization: "accept" });
    await button(page, "Try the demo phone").click();
    await expect(check(page, "Input permission")).toContainText("Security settings");

    // Nothing tells the page of this one.
    await control.configure({ injectDenied: false });
    await expect(check(page, "Input permission")).toContainText("Passed");
    await expect(page.getByRole("heading", { name: "1 item needs attention" })).toBeVisible();
  });

  test("gives the udev rule and the driver note when the system refuses", async ({
    page,
    context,
    script,
  }) => {
    const forbiddenPhone = `const granted = [{
        serialNumber: "R58M1234SERIAL", vendorId: 1, productId: 2, close: async () => {},
        configurations: [{ interfaces: [{ alternates: [
          { interfaceClass: 255, interfaceSubclass: 66, interfaceProtocol: 1 },
        ] }] }],
        open: () => Promise.reject(new DOMException("Access denied.", "SecurityError")),
      }];
      navigator.usb.getDevices = async () => granted;`;
    await context.route("**/engine-*.js", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: forbiddenPhone + (await response.text()) });
    });
    await page.reload();
    await link(page, "Find the fix").click();

    const rule = 'ENV{ID_USB_INTERFACES}=="*:ff4201:*", TAG+="uaccess"';
    await expect(check(page, "USB permission").getByText(rule)).toBeVisible();
    await expect(check(page, "USB permission").getByText("WinUSB")).toBeVisible();
    expect((await script.call("doctor", { only: ["usb"] })).checks).toMatchObject([
      { status: "fail", message: expect.stringContaining(rule) },
    ]);

    // A phone that never opened goes by its serial.
    await expect(page.getByText("R58M1234SERIAL")).toBeVisible();
    expect(await copyReport(page, "usb: fail, usb.denied")).not.toContain("R58M1234SERIAL");
  });
});

async function copyReport(page: Page, awaited: string) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(() => button(page, "Copy diagnostics").click().then(clipboard)).toContain(awaited);
  return clipboard();
}

test.describe("the self-test", () => {
  test("only reads, until its touch test is confirmed", async ({ page, script, connectDemo }) => {
    const phone = await connectDemo();
    const { control, deviceId } = phone;
    expect(await script.refusal("self_test", { deviceId })).toMatchObject({ messageKey: "call.unknown" });
    await openPhoneMenu(page);
    await link(page, "Check this phone").click();
    await expect(check(page, "Input permission")).toContainText("Passed");
    const inputs = await control.inputLog();

    await button(page, "Run the self-test").click();
    const reads = [
      "Command round trip",
      "State read",
      "Demanded video frame",
      "Screenshot",
      "First UI tree",
      "App list",
    ];
    for (const name of reads) await expect(result(page, name)).toContainText(timing);

    await button(page, "Test touch too…").click();
    const plan = ["Open the Settings app", "Scroll down once", "Press Home"];
    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText(plan);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toBeHidden();
    expect(await control.inputLog()).toEqual(inputs);
    expect(await script.call("list_sessions", {})).toEqual([]);

    await button(page, "Test touch too…").click();
    await button(page, "Touch the phone").click();
    for (const name of plan) await expect(result(page, name)).toContainText(timing);
    await expect(result(page, "Open the Settings app")).toContainText("The app is open.");
    expect(await phone.touchCount()).toBe(1);
    expect((await control.state()).foreground.package).toBe("com.android.launcher3");

    await link(page, "Show the touch test's screenshots").click();
    await expect(sessionStatus(page)).toHaveText("Completed");
    await expect(steps(page).last()).toContainText("Press the home key");
  });

  test("stops at a locked phone, and frees it", async ({ page, script, connectDemo }) => {
    const { control } = await connectDemo();
    await control.lock();
    await openPhoneMenu(page);
    await link(page, "Check this phone").click();
    await button(page, "Test touch too…").click();
    await button(page, "Touch the phone").click();
    await expect(result(page, "Open the Settings app")).toContainText("The phone is locked");
    await expect(result(page, "First UI tree")).toContainText("Skipped");
    expect(await control.inputLog()).toEqual([]);
    expect(await script.call("list_sessions", {})).toMatchObject([{ outcome: "blocked" }]);
  });

  test("has a report without addresses, keys, apps or screen content", async ({ page, script, model }) => {
    const phone = await servePhone({ port: 0, profile: smallScreen });
    const bridge = await startBridge(phone.port);
    try {
      await script.call("connect", { kind: "bridge", url: `ws://127.0.0.1:${bridge.port}/private-path` });
      model.answerWith(() => ({ action: "finish", outcome: "completed", summary: "Done." }));
      await fillModelForm(page, { "API key": "sk-private-1234" });
      await startTask(page, model, "Nothing");
      await expect(sessionStatus(page)).toHaveText("Completed");
      const requests = model.requests.length;

      await openPhoneMenu(page);
      await link(page, "Check this phone").click();
      await expect(check(page, "Model")).toContainText("A model is saved");
      await button(page, "Test touch too…").click();
      await button(page, "Touch the phone").click();
      await expect(result(page, "Open the Settings app")).toContainText("The app is open.");
      expect(model.requests).toHaveLength(requests);
    } finally {
      await bridge.close();
      await phone.close();
    }
    await button(page, "Reconnect").click();
    await expect(check(page, "Authorisation")).toContainText("No bridge answered at ws://127.0.0.1");

    const report = await copyReport(page, "device_offline (bridge.unreachable)");
    expect(report).toMatch(/^Tapline \d[^]*^scrcpy: 3[^]*^Log$[^]* step 1: preparing open_app$/m);
    expect(report).toMatch(/^tree: \d+ ms$/m);
    expect(report).toMatch(/^openSettings: \d+ ms, confirmed/m);
    expect(report).not.toMatch(/127\.0\.0\.1|private|bridge:|stand-in|com\.\w+|Notes|Network/);
  });
});

test.describe("the run view", () => {
  test("says why it is on screenshots, until video is back", async ({ page, connectDemo }) => {
    const { control } = await connectDemo({ scrcpy: "crashesAtStart" });
    await expect(page.getByText("Screenshots", { exact: true })).toBeVisible();
    await expect(page.getByRole("note")).toContainText("Live video did not start");
    await control.configure({ scrcpy: "works" });
    await expect(page.getByText("Live video", { exact: true })).toBeVisible();
    await expect(page.getByRole("note")).toBeHidden();
  });

  test("keeps the tree setting, and the doctor obeys it", async ({ page, script, connectDemo }) => {
    await page.getByRole("link", { name: "Settings", exact: true }).click();
    await page.getByRole("heading", { name: "Advanced" }).click();
    await page.getByRole("radiogroup", { name: "UI tree" }).getByLabel("Off").check();
    await expect(page.getByText("TalkBack and Appium are undisturbed")).toBeVisible();

    await page.reload();
    const { control } = await connectDemo();
    expect(await findings(script)).toMatchObject({ tree: "skip tree.off" });
    expect((await control.commandLog()).map(([program]) => program)).not.toContain("uiautomator");
  });

  test("installs an APK for the person, and for no script", async ({ page, connectDemo }) => {
    const { control, deviceId } = await connectDemo({ commandDelaysMs: { pm: 1500 } });
    const before = (await control.state()).installed;
    const added = async () => (await control.state()).installed.filter((name) => !before.includes(name));
    const apk = "PK\x03\x04 an app";

    const answer = await page.evaluate(
      ([deviceId, content]) =>
        Reflect.get(window, "tapline").call("install_apk", { deviceId, file: new File([content], "a.apk") }),
      [deviceId, apk] as const,
    );
    expect(answer).toMatchObject({ ok: false, error: { messageKey: "call.unknown" } });

    async function drop(name: string, content: string) {
      const dataTransfer = await page.evaluateHandle(
        ([name, content]) => {
          const data = new DataTransfer();
          data.items.add(new File([content], name));
          return data;
        },
        [name, content] as const,
      );
      await page.getByLabel("Phone screen").dispatchEvent("dragover", { dataTransfer });
      await expect(page.getByText("Drop an APK to install it")).toBeVisible();
      await page.getByLabel("Phone screen").dispatchEvent("drop", { dataTransfer });
      await expect(page.getByRole("dialog", { name: `Install “${name}”?` })).toBeVisible();
    }

    await drop("unwanted.apk", `${apk}, unwanted`);
    await button(page, "Cancel").click();
    await drop("photo.apk", "a photo");
    await button(page, "Install").click();
    await expect(page.getByRole("alert")).toContainText("“photo.apk” is not an APK");
    expect(await added()).toEqual([]);

    await drop("dropped.apk", apk);
    await button(page, "Install").click();
    await expect(page.getByText("Installing “dropped.apk”")).toBeVisible();
    await expect(page.getByText("“dropped.apk” is installed")).toBeVisible();
    expect(await added()).toHaveLength(1);

    const chooser = page.waitForEvent("filechooser");
    await openPhoneMenu(page);
    await button(page, "Install an APK…").press("Enter");
    await (
      await chooser
    ).setFiles({ name: "chosen.apk", mimeType: "", buffer: Buffer.from(`${apk}, chosen`) });
    await button(page, "Install").press("Enter");
    await expect(page.getByText("“chosen.apk” is installed")).toBeVisible();
    expect(await added()).toHaveLength(2);
  });

  test("shows a step's crash log and a black screen's notice", async ({ page, script, connectDemo }) => {
    const phone = await connectDemo();
    const session = await script.openSession(phone.deviceId);
    await session.act({ action: "open_app", app: "com.example.lab" });
    await session.act({ action: "tap", ...(await phone.pointOf("Secure")) });
    await phone.control.crash();
    await session.act({ action: "wait", duration: 0 });

    const step = steps(page).nth(2);
    await expect(step.getByText("The app probably forbids capture")).toBeVisible();
    await expect(step.getByText("FATAL EXCEPTION")).toBeHidden();
    await step.getByText("Crash log").click();
    await expect(step.getByText("FATAL EXCEPTION")).toBeVisible();
  });

  test("says why a run paused, and whether it goes on by itself", async ({ page, model, connectDemo }) => {
    const { control } = await connectDemo();
    model.answerWith(() => new Promise(() => undefined));
    await control.lock();
    await startTask(page, model, "Wait");
    await expect(page.getByRole("alert")).toHaveText(
      "The phone is locked. Unlock it, and the run goes on by itself.",
    );

    await control.unlock();
    await expect(page.getByText("Waiting for the model").first()).toBeVisible();
    await control.touch(180, 400);
    await expect(page.getByRole("alert")).toContainText("you touched the phone. Press Resume");
    await button(page, "Stop").click();
    await expect(sessionStatus(page)).toHaveText("Cancelled");
  });
});

test("the checklist shows the phone's picture, in a wide window and a narrow one", async ({
  page,
  connectDemo,
}) => {
  await connectDemo();
  await page.evaluate(() => (location.hash = "#/doctor"));
  await expect(check(page, "Browser")).toBeVisible();
  const picture = page.getByLabel("Phone screen");
  for (const width of [1100, 400]) {
    await page.setViewportSize({ width, height: 800 });
    await expect(picture).toHaveAttribute("aria-busy", "false");
    await expect.poll(async () => (await picture.boundingBox())?.height).toBeGreaterThan(400);
  }
});
