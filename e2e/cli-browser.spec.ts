import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { check } from "proper-lockfile";
import { launchBrowser } from "../src/cli/browser/launch.ts";
import { PageLink } from "../src/cli/browser/page-link.ts";
import { staleMs } from "../src/cli/browser/profile.ts";
import { pageFolder } from "../src/cli/package.ts";
import { PageServer, windowHost } from "../src/cli/page-server.ts";
import { deferred } from "../src/core/async/abort.ts";
import { expect, test as base } from "./support/cli.ts";
import { freePort, processesWith } from "./support/programs.ts";

type Opened = Awaited<ReturnType<typeof open>>;

async function open(profileFolder: string) {
  const server = await PageServer.start();
  const { context, close } = await launchBrowser({
    profileFolder,
    server,
    isVisible: false,
  });
  const page = context.pages()[0] ?? (await context.newPage());
  const link = await PageLink.open(page, `http://${windowHost}/`);
  await link.call("devices", {});
  const engine = page.workers().find((worker) => worker.url().includes("/engine-"))!;
  return { context, page, link, engine, close: () => close().finally(() => server.close()) };
}

const test = base.extend<{
  /** Opens the page as the command does, in this process, and always with the same profile. */
  launch: () => Promise<Opened>;
  listen: (listener: RequestListener) => Promise<string>;
}>({
  launch: async ({ cli }, use, info) => {
    const before = process.env;
    process.env = { ...before, ...cli.env };
    const opened: Opened[] = [];
    await use(async () => opened[opened.push(await open(info.outputPath("profile"))) - 1]!);
    process.env = before;
    for (const { close } of opened) await close();
  },
  listen: async ({ browserName: _ }, use) => {
    const servers: Server[] = [];
    await use(async (listener) => {
      const server = createServer(listener);
      servers.push(server);
      await once(server.listen(0, "127.0.0.1"), "listening");
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});

/** It runs in the browser. */
async function ask([url, init]: readonly [string, RequestInit]) {
  const response = await fetch(url, { credentials: "omit", redirect: "manual", ...init });
  const { type, status, headers } = response;
  return { type, status, retryAfter: headers.get("retry-after"), body: await response.text() };
}

const post = { method: "POST", headers: { authorization: "Bearer k", "content-type": "application/json" } };

test("CORS is answered for the page alone, and the token stays with it", async ({ launch, listen }) => {
  const seen: string[] = [];
  const dropped = deferred();
  const origin = await listen((request, response) => {
    const { method, url = "", headers } = request;
    seen.push(`${method} ${url}`);
    if (url === "/stream") response.on("close", () => dropped.resolve()).write("first");
    else if (url === "/moved") response.writeHead(307, { location: "/200" }).end();
    else if (url === "/own")
      response.writeHead(200, { "Access-Control-Allow-Origin": "https://a.example" }).end();
    else
      void text(request).then((body) =>
        response
          .writeHead(Number(url.slice(1)) || 200, { "retry-after": "7", "content-type": "text/html" })
          .end(`${String(headers["x-mine"] ?? "")}${body}`),
      );
  });
  const { context, page, link, engine } = await launch();
  const send = (path: string, init: RequestInit = post) =>
    engine.evaluate(ask, [origin + path, init] as const);

  for (const status of [401, 429, 529])
    expect(await send(`/${status}`)).toMatchObject({ status, retryAfter: "7" });
  expect(await send("/moved")).toMatchObject({ type: "opaqueredirect" });
  expect(await send("/own")).toMatchObject({ status: 200 });
  const body = "é手".repeat(100_000);
  const put = await send("/201", { method: "PUT", headers: { "x-mine": "café" }, body });
  expect(put.body === `café${body}`).toBe(true);
  const firstPiece = await engine.evaluate(
    async ([url, init]) => {
      const stop = new AbortController();
      const response = await fetch(url, { ...init, signal: stop.signal });
      const { value } = await response.body!.getReader().read();
      stop.abort();
      return new TextDecoder().decode(value);
    },
    [`${origin}/stream`, post] as const,
  );
  expect(firstPiece).toBe("first");
  await dropped.promise;
  // A server that acts on any method would act twice if it saw a preflight.
  expect(seen).toEqual(
    ["/401", "/429", "/529", "/moved", "/own"]
      .map((path) => `POST ${path}`)
      .concat("PUT /201", "POST /stream"),
  );

  const endpoint = { baseUrl: `http://127.0.0.1:${await freePort()}/v1` };
  await expect(link.call("list_models", endpoint)).rejects.toThrow("Nothing answered at");

  const other = await context.newPage();
  await other.goto(await listen((_, response) => response.end()));
  for (const init of [{}, post])
    await expect(other.evaluate(ask, [`${origin}/200`, init] as const)).rejects.toThrow("Failed to fetch");
  expect(seen.slice(-2)).toEqual(["GET /200", "OPTIONS /200"]);

  // By default a browser sends a host's cookies to all of its ports.
  const cookies: unknown[] = [];
  const neighbour = await listen(({ headers }, response) => (cookies.push(headers.cookie), response.end()));
  await other.goto(`${neighbour.replace("127.0.0.1", "localhost")}/tapline-bridge`);
  expect(new Set(cookies)).toEqual(new Set([undefined]));

  // Playwright would keep each request's screenshot.
  expect(await page.requests()).toEqual([]);
});

test("data outlasts a restart, a download is kept, and a reload ends the link", async ({ cli, launch }) => {
  const first = await launch();
  await first.page.evaluate(() => localStorage.setItem("kept", "yes"));
  await first.link.call("save_settings", { maxSteps: 17 });
  await first.close();

  const { page, link } = await launch();
  expect(await page.evaluate(() => localStorage.getItem("kept"))).toBe("yes");
  expect(await link.call("settings", {})).toMatchObject({ maxSteps: 17 });
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);

  // Playwright would put it under a random name in a folder that it removes.
  await page.goto(`${page.url().split("#")[0]}#/settings`);
  await page.getByRole("button", { name: "Back up" }).click();
  await expect
    .poll(() => readdirSync(cli.env.HOME!, { recursive: true }))
    .toContainEqual(expect.stringMatching(/^Downloads.tapline-backup-.*\.zip$/));

  await page.reload();
  await expect.poll(() => link.gone.aborted).toBe(true);
  await expect(link.call("devices", {})).rejects.toThrow("closed or reloaded");
  expect(await page.evaluate(() => Object.keys(window).filter((name) => /taplineLink/i.test(name)))).toEqual(
    [],
  );
});

test("a second command runs beside the first, and a killed one leaves nothing", async ({ cli, model }) => {
  test.skip(process.platform !== "linux", "It reads /proc.");
  const run = ["run", "Wait", "--demo", "--base-url", model.baseUrl, "--model", "stand-in"];
  const giveUp = { action: "finish", outcome: "blocked", summary: "Gave up." };
  const asked = deferred();
  model.answerWith(({ aborted }) => (asked.resolve(), aborted.then(() => giveUp)));
  const first = cli.start(run);
  await asked.promise;

  model.answerWith(() => giveUp);
  const second = cli.start(run);
  // As `| head` does.
  second.child.stdout.destroy();
  const { code, stderr } = await second.ended;
  expect(stderr).toContain("Another tapline command is using the browser profile");
  expect(stderr).not.toContain("EPIPE");
  expect(code).toBe(1);

  const profile = join(cli.env.TAPLINE_HOME!, "browser");
  expect(processesWith(profile)).not.toEqual([]);
  first.child.kill("SIGKILL");
  await expect.poll(() => processesWith(profile)).toEqual([]);
  await expect.poll(() => check(profile, { stale: staleMs })).toBe(false);
});

test("a page or a browser that does not start is an error, even with no home", async ({ cli, model }) => {
  const run = ["run", "Wait", "--demo", "--base-url", model.baseUrl, "--model", "stand-in"];
  const broken = join(cli.cwd, "dist");
  mkdirSync(broken);
  cpSync(join(pageFolder, "index.html"), join(broken, "index.html"));
  // Not even root can make a folder in a file.
  const home = join(broken, "index.html", "home");
  const noPage = await cli.run(run, { TAPLINE_DIST: broken, HOME: home, TAPLINE_HOME: "" });
  expect(noPage.stderr).toMatch(/Set TAPLINE_HOME[^]*did not load/);
  expect(noPage.code).toBe(2);

  const chrome = join(cli.cwd, "chrome");
  writeFileSync(chrome, "#!/bin/sh\necho libnss3.so is missing >&2\nexit 127\n", { mode: 0o755 });
  const noBrowser = await cli.run(run, { TAPLINE_CHROME: chrome });
  expect(noBrowser.stderr).toMatch(/did not start.*libnss3.so is missing/);
  expect(noBrowser.code).toBe(2);
});
