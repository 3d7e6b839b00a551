import type { Page } from "@playwright/test";
import jpeg from "jpeg-js";
import { launchOptions } from "../scripts/browser.ts";
import { reachDemoPhone } from "./support/demo-phone.ts";
import { button, expect, test } from "./support/fixtures.ts";
import { landmarks } from "./support/main-job.ts";
import { findColour } from "./support/stand-in-model.ts";

const options = launchOptions();
test.use({ launchOptions: { ...options, args: [...options.args, "--enable-features=WebMCP"] } });

const toolSwitch = (page: Page) => page.getByRole("switch", { name: "WebMCP tools" });

const listTools = (page: Page): Promise<{ name: string }[]> =>
  page.evaluate(async () => {
    const tools = await Reflect.get(document, "modelContext").getTools();
    return tools.map(({ name, inputSchema, annotations }: never) => ({ name, inputSchema, annotations }));
  });

/** Calls a tool as the browser's agent would. */
async function useTool(page: Page, name: string, args: object) {
  const reply = await page.evaluate(
    async ([name, args]): Promise<string> => {
      const context = Reflect.get(document, "modelContext");
      const tools: { name: string }[] = await context.getTools();
      return context.executeTool(
        tools.find((tool) => tool.name === name),
        args,
      );
    },
    [name, args] as const,
  );
  const { content, isError } = JSON.parse(reply);
  const [{ text }, ...images] = content;
  return { ...JSON.parse(text), text, images, isError };
}

async function switchOn(page: Page, appUrl: string) {
  await page.goto(`${appUrl}#/agents`);
  await toolSwitch(page).click();
  await expect(page.getByText("On in every Tapline tab")).toBeVisible();
}

test("there are tools only while the person has them on, in every tab", async ({ page, context, appUrl }) => {
  await page.goto(`${appUrl}#/agents`);
  await expect(page.getByRole("list", { name: "Tools" })).toContainText("open_session");
  await toolSwitch(page).dispatchEvent("click");
  await expect(toolSwitch(page)).not.toBeChecked();
  expect(await listTools(page)).toEqual([]);

  await switchOn(page, appUrl);
  const tools = await listTools(page);
  expect(tools.find(({ name }) => name === "apps")).toMatchObject({
    inputSchema: { required: ["deviceId"], additionalProperties: false },
    annotations: { readOnlyHint: true, untrustedContentHint: true },
  });
  expect(tools.find(({ name }) => name === "act")).toMatchObject({
    annotations: { readOnlyHint: false, consequentialHint: true },
  });
  const other = await context.newPage();
  await other.goto(appUrl);
  await expect.poll(() => listTools(other)).toEqual(tools);

  await toolSwitch(page).click();
  expect(await listTools(page)).toEqual([]);
  await expect.poll(() => listTools(other)).toEqual([]);
});

test("an agent does a task from the pictures alone, and only the person can approve", async ({
  page,
  appUrl,
}) => {
  await switchOn(page, appUrl);
  const { deviceId } = (await useTool(page, "connect", { kind: "demo" })).value;
  const { control } = await reachDemoPhone(page);
  const open = async (objective: string): Promise<string> =>
    (await useTool(page, "open_session", { deviceIds: [deviceId], objective })).value.sessionId;
  let sessionId = await open("Turn off Wi-Fi");
  let reply = await useTool(page, "observe", { sessionId });
  const latest = () => reply.value.observation ?? reply.value;
  const act = (action: object, more = {}) =>
    useTool(page, "act", { sessionId, observationId: latest().observationId, action, ...more });

  await test.step("unknown fields and values out of range are refused", async () => {
    const refusals = {
      "force is not a known field": await act({ action: "key", key: "home" }, { force: true }),
      "action.shell is not a known field": await act({ action: "key", key: "home", shell: "id" }),
      "from 0 to 999": await act({ action: "tap", x: 1000, y: 0 }),
      "kind must be one of demo, usb": await useTool(page, "connect", { kind: "bridge" }),
    };
    for (const [words, { isError, error }] of Object.entries(refusals)) {
      expect(isError).toBe(true);
      expect(error).toEqual({
        code: "invalid_arguments",
        message: expect.stringContaining(words),
        executionState: "not_executed",
        recovery: "replan",
      });
    }
    expect(await control.inputLog()).toEqual([]);
  });

  await test.step("each target is found in the image", async () => {
    for (const [, colour] of landmarks) {
      expect(reply.images).toMatchObject([{ type: "image", mimeType: "image/jpeg" }]);
      expect(reply.text.length).toBeLessThan(2000);
      const picture = Buffer.from(reply.images[0].data, "base64");
      const { width, height } = jpeg.decode(picture);
      expect(latest().image).toEqual({ width, height });
      reply = await act({ action: "tap", ...findColour(picture, colour) });
      expect(reply.value.verdict.status).toBe("confirmed");
    }
    const evidenceObservationIds = [latest().observationId];
    await useTool(page, "close_session", { sessionId, outcome: "completed", evidenceObservationIds });
    expect((await useTool(page, "get_session", { sessionId })).value.outcome).toBe("completed");
    expect((await control.state()).settings.wifi).toBe(false);
  });

  await test.step("a payment waits for the person's own click", async () => {
    await control.open("shop:pay");
    sessionId = await open("Pay for the order");
    reply = await useTool(page, "observe", { sessionId, elements: true });
    const element = latest().elements.find(({ label }: { label: string }) => label === "Pay now").id;
    const paying = act({ action: "tap", element });
    await expect(button(page, "Approve")).toBeEnabled();
    await button(page, "Approve").dispatchEvent("click");
    expect((await useTool(page, "status", { sessionId })).value.session.awaitsApproval).toBe(true);
    expect((await control.state()).shop.orders).toBe(0);

    await button(page, "Approve").click();
    expect((await paying).value.verdict.status).toBe("confirmed");
    expect((await control.state()).shop.orders).toBe(1);
  });
});
