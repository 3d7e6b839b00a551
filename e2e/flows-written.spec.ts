import { button, expect, sessionStatus, test } from "./support/fixtures.ts";
import { answer, importFlow, playOnce, storedText } from "./support/flows.ts";

const labTour = `appId: com.example.lab
env:
  WHO: nobody
---
- launchApp
- tapOn: counter
- repeat:
    times: 4
    commands:
      - tapOn: Add
- doubleTapOn: Double tap me
- tapOn:
    text: No such button
    optional: true
- back
- tapOn: Spin.*
- extendedWaitUntil:
    visible: Ready
    timeout: 60000
- pressKey: Back
- tapOn: Form
- tapOn: Name
- inputText: \${WHO}xy
- eraseText: 2
- hideKeyboard
- hideKeyboard
- assertVisible: \${WHO}
- back
- tapOn: Long list
- scrollUntilVisible:
    element: Row 20
    timeout: 60000
- assertNotVisible: Row 1
- swipe:
    direction: DOWN
- waitForAnimationToEnd
- takeScreenshot: list
- runFlow:
    when:
      notVisible: Row.*
    commands:
      - tapOn: Never
- stopApp
`;

test("a flow in Maestro's words runs with no model", async ({ page, script, connectDemo }) => {
  const { deviceId, control } = await connectDemo();
  const request = { deviceIds: [deviceId] as [string], limits: { findLimitMs: 1000 } };
  const running = script.call("run_flow", { ...request, yaml: labTour, params: { WHO: "A.(b" } });
  await answer(page, "Approve", "A double tap can like");
  const run = await running;
  expect([run.outcome, run.error]).toEqual(["completed", null]);
  const { lab, foreground } = await control.state();
  expect(lab).toMatchObject({ counter: 4, doubleTaps: 1, fields: { name: "A.(b" } });
  expect(foreground.package).toBe("com.android.launcher3");
  expect(run.steps.filter(({ verdict }) => verdict?.messageKey === "verdict.passedOver")).toHaveLength(1);

  const sent = (await control.inputLog()).length;
  const refused = (yaml: string, more = {}) => script.refusal("run_flow", { ...request, yaml, ...more });
  expect((await refused("- back\n- evalScript: ${1}")).message).toMatch(/[Ll]ine 2.*evalScript/);
  expect((await refused("- back\n- runFlow: absent.yaml")).code).toBe("flow_not_found");
  expect((await refused("- back\n- inputText: ${NAME}")).message).toContain("NAME");
  expect((await refused("- back\n- askModel: Pay")).code).toBe("model_not_configured");
  expect((await refused("- back", { allow: ["send"] })).code).toBe("invalid_arguments");
  expect(await control.inputLog()).toHaveLength(sent);
});

test("it waits for a slow page, asks before erasing data, and hands a sub-goal to the model", async ({
  page,
  script,
  model,
  connectDemo,
}) => {
  const phone = await connectDemo({ slowPageMs: 600_000 });
  const yaml = `appId: com.example.shop
---
- clearState
- openLink: shop://product/\${ITEM}
- tapOn: Add to cart
- askModel: Open the cart
- assertVisible: Checkout
- extendedWaitUntil: { visible: Nothing like this, timeout: 0 }`;
  playOnce(model, phone, ["Cart"]);
  const running = script.call("run_flow", {
    deviceIds: [phone.deviceId],
    yaml,
    params: { ITEM: "notebook" },
    model: { baseUrl: model.baseUrl, model: "stand-in" },
  });
  await answer(page, "Approve", "com.example.shop");
  await expect.poll(() => phone.control.locate("Loading…")).not.toBeNull();
  await expect(page.getByRole("list", { name: "Steps" })).toContainText("com.example.shop is in front");
  await phone.control.configure({ slowPageMs: 0 });

  const { outcome, steps, flow } = await running;
  expect((await phone.control.state()).shop).toMatchObject({ page: "cart", cart: ["Notebook"] });
  expect(steps.filter(({ replayed }) => !replayed).map(({ action }) => action.action)).toEqual([
    "tap",
    "finish",
  ]);
  expect(model.requests.every(({ text }) => text.includes("Task: Open the cart"))).toBe(true);
  // A failed check is never given to the model.
  expect([outcome, flow?.mismatch?.line]).toEqual(["failed", 8]);
});

const logIn = `appId: com.example.shop
name: Log in
secrets: [PASSWORD]
---
- launchApp
- tapOn: Find a store
- tapOn: Green tea
- tapOn: Add to cart
- tapOn: Cart
- tapOn: Checkout
- tapOn: Email
- inputText: kim@example.com
- tapOn: Password
- inputText: \${PASSWORD}
- pressKey: Enter
- tapOn: Pay now
`;

test("a secret logs in unattended and is kept nowhere; a grant passes a permission, and nothing passes a payment", async ({
  page,
  script,
  connectDemo,
}) => {
  const { deviceId, control } = await connectDemo({ leakPasswords: true });
  const secret = "c0rrect h'orse$";
  await importFlow(page, "log-in.yaml", logIn);
  const flowPage = page.url();
  const request = { deviceIds: [deviceId] as [string], flow: "log in" };
  expect((await script.refusal("run_flow", request)).code).toBe("human_required");
  expect((await script.refusal("run_flow", { ...request, params: { PASSWORD: "x" } })).code).toBe(
    "invalid_arguments",
  );

  await page.getByLabel("PASSWORD", { exact: true }).fill(secret);
  await button(page, "Run the flow").click();
  await expect(page.getByText("Android is asking for a permission")).toBeVisible();
  expect((await control.state()).shop.locationPermission).toBe("unasked");
  await button(page, "Stop").click();

  await page.goto(flowPage);
  await page.getByLabel("Location").check();
  await expect
    .poll(async () => (await script.call("list_flows", {}))[0]?.grants.permissions)
    .toEqual(["location"]);
  await button(page, "Run the flow").click();
  await answer(page, "Approve", "Checkout");
  await answer(page, "Deny", "Pay now");
  await expect(sessionStatus(page)).toHaveText("Blocked");
  const { shop, clipboardWrites } = await control.state();
  expect(shop).toMatchObject({ locationPermission: "granted", orders: 0, lastLogin: { password: secret } });
  expect(clipboardWrites).toEqual([]);
  const stored = await storedText(page);
  expect(stored).toContain("kim@example.com");
  expect(stored).not.toContain("orse");
});

test("after a reload it goes on from where it was, and repeats nothing", async ({
  page,
  script,
  connectDemo,
}) => {
  const { deviceId } = await connectDemo();
  const yaml = `appId: com.example.lab
---
- launchApp: com.example.notes
- repeat:
    times: 2
    commands:
      - askPerson: Look
      - launchApp
- tapOn: Counter
- tapOn: Add`;
  void script.call("run_flow", { deviceIds: [deviceId], yaml }).catch(() => undefined);
  await button(page, "Resume").click();
  await expect(page.getByRole("list", { name: "Steps" }).getByText("Handed over")).toHaveCount(2);
  await page.reload();
  const { control } = await connectDemo();
  await button(page, "Resume").click();
  await expect(sessionStatus(page)).toHaveText("Completed");
  const started = (await control.commandLog()).filter(
    ([program, verb]) => program === "am" && verb === "start",
  );
  expect(started.map((argv) => argv.at(-1)?.split("/")[0])).toEqual(["com.example.lab"]);
  expect((await control.state()).lab.counter).toBe(1);
});
