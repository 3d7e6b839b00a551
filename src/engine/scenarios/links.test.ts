import { expect, test } from "vitest";
import { createDemoEngine } from "../testing/demo-engine.ts";
import { nextPause, runTask } from "../testing/runs.ts";

const shop = "com.example.shop";
const url = (address: string) => ({ action: "open_url", url: address }) as const;

test("a hostile link reaches am as one argument, and only its shape is learned", async () => {
  const { script, connectDemo } = createDemoEngine();
  const { deviceId, control } = await connectDemo();
  const session = await script.openSession(deviceId);
  const starts = async () =>
    (await control.commandLog()).filter(([program, verb]) => program === "am" && verb === "start");
  const text = `'; reboot; echo "$(id)" \`id\` \\ | -n a.b/.C --es x y 茶`;
  const hostile = `shop://search?q=${text}`;
  expect(await session.act(url(hostile))).toMatchObject({ status: "confirmed" });
  expect(await starts()).toEqual([["am", "start", "-a", "android.intent.action.VIEW", "-d", hostile]]);
  expect((await control.commandLog()).map(([program]) => program)).not.toContain("reboot");
  expect((await control.state()).shop.query).toBe(text);

  expect(await session.refused(url("shop://checkout/p%61y"))).toMatchObject({
    code: "deeplink_requires_human",
    executionState: "not_executed",
  });
  expect(await starts()).toHaveLength(1);
  await session.observe();
  // Shop's filters name "product". Only by recurring does "promo" become a literal.
  expect(await session.act(url("shop://promo/ada"))).toMatchObject({ status: "failed" });
  await session.act(url("shop://product/green-tea#ada"));
  await session.act(url("shop://promo/grace"));
  const { message } = await session.act({ action: "list_links" });
  expect(message).toContain("shop://product/{id}");
  expect(message).not.toContain("promo");
  await session.close();

  const { learned, schemes } = await script.call("links", { deviceId, package: shop });
  expect(schemes).toEqual(["https", "shop"]);
  expect(learned.sort((a, b) => a.template.localeCompare(b.template))).toMatchObject([
    { template: "shop://product/{id}", verified: 1, hijacked: 0, unknown: 0 },
    { template: "shop://promo/{id}", verified: 0, hijacked: 2, unknown: 0 },
    { template: "shop://search?q={q}", verified: 1, hijacked: 0, unknown: 0 },
  ]);
  expect(await script.refusal("save_link", {})).toMatchObject({ messageKey: "call.unknown" });
  expect(await script.refusal("forget_link", {})).toMatchObject({ code: "invalid_arguments" });
});

test("a model is offered links, stopped from guessing, and told of an install", async () => {
  const app = createDemoEngine();
  const { model } = app;
  const { deviceId, control, pointOf } = await app.connectDemo();
  const turns = [
    () => url("shop://checkout/pay"),
    () => url("shop://promo/timer"),
    () => url("shop://offers/timer"),
    () => ({ action: "open_app", app: "com.example.timer" }),
    async () => ({ action: "tap", ...(await pointOf("Install")) }),
  ];
  model.answerWith(({ text }) => {
    const turn = turns[text.match(/^\d+\. \{"action"/gm)?.length ?? 0];
    if (turn) return turn();
    if (!text.includes("com.example.timer is installed now")) return { action: "wait", duration: 300 };
    return { action: "finish", outcome: "completed", summary: "Timer is there." };
  });
  const running = runTask(app, deviceId, "Get a timer, then look at Wi-Fi");
  const { sessionId, reason } = await nextPause(app);
  expect(reason).toContain("The link says “pay”");
  await app.person.call("resume", { sessionId });
  await app.answer("Approve", { classes: ["install"] });
  expect((await running).outcome).toBe("completed");

  // The very last request is the final check, which is offered no links.
  const [first, last] = [model.requests[0]!.text, model.requests.at(-2)!.text];
  expect(first).toContain("prefer open_link to tapping:\n- settings.wifi()\n\n");
  expect(last.split("Steps so far")[0]).toBe(first.split("No steps so far")[0]);
  expect(last).toContain("The shop: link of step 2 missed");
  expect(last).toContain("com.example.timer is not installed, so its store page was opened");
  expect((await control.commandLog()).flat()).not.toContain("shop://offers/timer");
});
