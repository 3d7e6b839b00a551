import { expect, test, vi } from "vitest";
import { diagnostics } from "../core/async/diagnostic-log.ts";
import { createDemoEngine } from "../engine/testing/demo-engine.ts";

test("the log has the connection and each command, and nothing that was typed or opened", async () => {
  // This sees the text before the log's own redaction.
  const add = vi.spyOn(diagnostics, "add");
  const { engine, connectDemo } = createDemoEngine();
  const { deviceId, control } = await connectDemo({ scrcpy: "crashesAtStart" });
  const phone = engine.devices.require(deviceId).requirePhone();
  const signal = phone.connection;
  await phone.takeOver(signal);
  await (
    await phone.prepareText("hunter2", signal)
  )(signal);
  await phone.apps
    .open({ url: "https://clinic.example/ann", package: "org.clinic" }, signal)
    .catch(() => undefined);
  expect(JSON.stringify(await control.commandLog())).toMatch(/hunter2.*clinic\.example/);
  await control.unplug();
  await vi.waitFor(() => expect(signal.aborted).toBe(true));

  const log = add.mock.calls.map((call) => call.join(": ")).join("\n");
  expect(log).not.toMatch(/hunter2|clinic|DEMO0001/);
  for (const line of [
    /^connect: open: usb \(\d+ ms\)$/m,
    /^connect: authenticate: features .*shell_v2/m,
    /^phone: \S+ .+, API \d+, usb$/m,
    /^capture: screenshots, because of video\.start/m,
    /^connect: ready$/m,
    /^shell: input text …: exit 0, stdout 0 B, stderr 0 B \(\d+ ms\)$/m,
    /^shell: am start -a … -d … -p …: exit \d/m,
    /^connect: ended: phone\.lost/m,
  ])
    expect(log).toMatch(line);
});
