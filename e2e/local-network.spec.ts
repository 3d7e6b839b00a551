// A page on localhost is exempt from all of this, so here Chromium is told that the page is public
// and that one model is on the LAN. Every name leads to 127.0.0.1.
import { chromium, test as base, expect } from "@playwright/test";
import { launchOptions } from "../scripts/browser.ts";
import { missingProgram } from "./support/needs.ts";
import { policyViolations } from "./support/fixtures.ts";
import { scriptOn } from "./support/script.ts";
import { startStandInModel } from "./support/stand-in-model.ts";
import { serveFolder } from "./support/static-server.ts";
import { startTlsFront } from "./support/tls.ts";

const finish = { action: "finish", outcome: "completed", summary: "Reached." };
const portOf = ({ baseUrl }: { baseUrl: string }) => Number(new URL(baseUrl).port);

async function hostedPage() {
  const site = await serveFolder(process.env.TAPLINE_DIST ?? "dist");
  const [loopback, lan, noCors] = [
    await startStandInModel(),
    await startStandInModel(),
    await startStandInModel({ cors: false }),
  ];
  const [siteFront, lanFront] = [await startTlsFront(site.port), await startTlsFront(portOf(lan))];
  for (const model of [loopback, lan]) model.answerWith(() => finish);

  const names = ["tapline.test", "gpu.local", "gpu.lan"].map((name) => `MAP ${name} 127.0.0.1, `).join("");
  const local = [portOf(lan), portOf(noCors), lanFront.port]
    .map((port) => `,127.0.0.1:${port}=local`)
    .join("");
  const options = launchOptions();
  const browser = await chromium.launch({
    ...options,
    args: [
      ...options.args.map((flag) => flag.replace("--host-resolver-rules=", `$&${names}`)),
      "--ignore-certificate-errors",
      `--ip-address-space-overrides=127.0.0.1:${siteFront.port}=public${local}`,
    ],
  });
  const context = await browser.newContext({ serviceWorkers: "block" });
  const violations = policyViolations(context);
  const page = await context.newPage();
  await page.goto(`https://tapline.test:${siteFront.port}/`);
  const script = scriptOn(page);
  const { deviceId } = await script.call("connect", { kind: "demo" });
  return {
    context,
    script,
    lan,
    origins: {
      loopback: `http://localhost:${portOf(loopback)}`,
      mdns: `http://gpu.local:${portOf(lan)}`,
      named: `http://gpu.lan:${portOf(lan)}`,
      secure: `https://gpu.lan:${lanFront.port}`,
    },
    noCorsOrigin: `http://gpu.lan:${portOf(noCors)}`,
    run: (origin: string) =>
      script.call("run_task", {
        deviceIds: [deviceId],
        task: "Nothing",
        model: { baseUrl: `${origin}/v1`, model: "stand-in" },
      }),
    async close() {
      await browser.close();
      for (const front of [siteFront, lanFront]) front.close();
      await Promise.all([site, loopback, lan, noCors].map((server) => server.close()));
      expect(violations).toEqual([]);
    },
  };
}

const test = base.extend<{ hosted: Awaited<ReturnType<typeof hostedPage>> }>({
  hosted: async ({ browserName: _ }, use) => {
    const skipReason = missingProgram("openssl");
    base.skip(skipReason !== "", skipReason);
    const hosted = await hostedPage();
    await use(hosted);
    await hosted.close();
  },
});

test("without the permission, a hosted page names it for loopback and the LAN", async ({ hosted }) => {
  await hosted.context.grantPermissions([]);
  for (const origin of Object.values(hosted.origins)) {
    expect((await hosted.run(origin)).error, origin).toMatchObject({ messageKey: "model.localNetwork" });
  }
  expect(hosted.lan.requests).toEqual([]);
});

test("with it, loopback and the LAN are reached, by plain http too", async ({ hosted }) => {
  await hosted.context.grantPermissions(["local-network-access"]);
  for (const origin of Object.values(hosted.origins)) {
    expect(await hosted.run(origin), origin).toMatchObject({ outcome: "completed", summary: "Reached." });
  }
  expect((await hosted.run(hosted.noCorsOrigin)).error).toMatchObject({ messageKey: "model.cors" });
});

test("Stop hangs up on a request that the page relays", async ({
  hosted: { context, lan, script, run, origins },
}) => {
  await context.grantPermissions(["local-network-access"]);
  lan.answerWith(() => new Promise(() => undefined));
  const running = run(origins.named);
  await expect.poll(() => lan.requests.length).toBe(1);
  await script.call("cancel", { sessionId: (await script.call("list_sessions", {}))[0]!.sessionId });
  await lan.requests[0]!.aborted;
  expect((await running).outcome).toBe("cancelled");
});
