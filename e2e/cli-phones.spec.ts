import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { deferred } from "../src/core/async/abort.ts";
import { servePhone } from "./phone-server/serve.ts";
import { expect, test } from "./support/cli.ts";
import { missingProgram } from "./support/needs.ts";
import { processesWith, startAdbServer } from "./support/programs.ts";

const reason = missingProgram("adb");
test.skip(reason !== "", reason);

const saying = (code: number, text: string) => ({ code, stderr: expect.stringContaining(text) });

test("bad usage of serve is refused, and doctor helps with no phone", async ({ cli }) => {
  const [mistyped, noServer, noAdb, doctor] = await Promise.all([
    cli.run(["doctr"]),
    cli.run(["--adb"]),
    cli.run(["--origin", "https://tapline.example"]),
    cli.run(["doctor"]),
  ]);
  expect(mistyped).toMatchObject(saying(2, "Did you mean doctor?"));
  expect(noServer).toMatchObject(saying(2, "adb start-server"));
  expect(noAdb).toMatchObject(saying(2, "needs --adb"));
  expect(doctor).toMatchObject(saying(0, "run `tapline` once"));
  expect(doctor.stdout).toMatch(/^Browser +Passed .*\nUSB permission +Needs attention +No phone/);
});

test("through an adb server: a command that quits, the one phone, a second command, and a phone that asks", async ({
  cli,
  model,
}) => {
  test.slow();
  const [phone, asking, server] = await Promise.all([
    servePhone({ profile: { width: 360, height: 800 } }),
    servePhone({ profile: { width: 360, height: 800, authorization: "ignore" } }),
    startAdbServer(),
  ]);
  const address = `127.0.0.1:${phone.port}`;
  // Chrome puts a socket there, whose path must be short.
  const temporary = mkdtempSync(join(tmpdir(), "quit-"));
  try {
    await server.adb("connect", address);
    await server.adb("wait-for-device");
    const env = { ANDROID_ADB_SERVER_PORT: String(server.port) };
    const task = ["run", "Look", "--base-url", model.baseUrl, "--model", "stand-in"];
    const seen = { action: "finish", outcome: "completed", summary: "Seen." };

    // It has a temporary profile, since no folder can be made in a file.
    const home = join(cli.env.TAPLINE_CHROME!, "home");
    const waiting = deferred();
    model.answerWith(({ aborted }) => (waiting.resolve(), aborted.then(() => seen)));
    const quitter = cli.start(task, { ...env, TAPLINE_HOME: home, TMPDIR: temporary });
    expect(await Promise.race([waiting.promise, quitter.ended])).toBeUndefined();
    // The phone stalls, so the first Ctrl+C cannot put its settings back.
    await phone.control("configure", { commandDelaysMs: { settings: 60_000 } });
    quitter.child.kill("SIGINT");
    await expect.poll(() => quitter.output.stderr).toContain("Stopping");
    // One that comes sooner is taken for npm's copy of the first.
    await setTimeout(1100);
    quitter.child.kill("SIGINT");
    expect(await quitter.ended).toMatchObject(saying(1, "tapline doctor"));
    expect(readdirSync(temporary).join()).not.toContain("tapline-");
    if (process.platform === "linux") await expect.poll(() => processesWith(temporary)).toEqual([]);
    expect(await phone.control("state")).toMatchObject({ stayOn: "7" });
    await phone.control("configure", { commandDelaysMs: {} });

    const [asked, released] = [deferred(), deferred()];
    model.answerWith(async () => {
      asked.resolve();
      await released.promise;
      return seen;
    });
    const first = cli.run(task, env);
    expect(await Promise.race([asked.promise, first])).toBeUndefined();

    const serial = `127.0.0.1:${asking.port}`;
    await server.adb("connect", serial);
    await expect.poll(() => server.adb("devices")).toContain("unauthorized");
    const [second, devices, doctor] = await Promise.all([
      cli.run([...task, "--device", address], { ...env, TAPLINE_HOME: cli.cwd }),
      cli.run(["devices", "--json"], env),
      cli.run(["doctor", "--json", "--device", serial], env),
    ]);
    released.resolve();
    expect(second).toMatchObject(saying(2, "Another tapline command is using this phone"));
    expect(new Set(JSON.parse(devices.stdout).devices)).toEqual(
      new Set([
        { serial: address, model: "Demo Phone", kind: "adb_server", state: "ready" },
        { serial, model: null, kind: "adb_server", state: "unauthorized" },
      ]),
    );
    expect(doctor.code).toBe(1);
    expect(JSON.parse(doctor.stdout).checks).toContainEqual(
      expect.objectContaining({
        id: "authorization",
        status: "fail",
        message: expect.stringContaining("Allow USB debugging"),
      }),
    );
    expect(await first).toMatchObject({ code: 0, stdout: expect.stringContaining("Seen.") });
    expect(await phone.control("state")).toMatchObject({ stayOn: "0" });
  } finally {
    rmSync(temporary, { recursive: true, force: true });
    await Promise.all([phone.close(), asking.close(), server.stop()]);
  }
});
