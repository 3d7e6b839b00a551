import { expect, test } from "vitest";
import { toBase64 } from "../../core/encoding.ts";
import { onTestApp } from "../testing/test-app-flows.ts";

const noVideo = { scrcpy: "crashesAtStart" } as const;

async function logOf({ control }: Awaited<ReturnType<typeof onTestApp>>) {
  const log = (await control.systemLog()).join("\n");
  expect(log).toContain("adbd service requested 'shell,v2,raw:dumpsys");
  return log;
}

test("without video, neither a password nor a tap or a key reaches the phone's log", async () => {
  const phone = await onTestApp(undefined, noVideo);
  phone.app.field.type = "password";
  await phone.pass("- launchApp\n- tapOn: { point: '50%,20%' }\n- inputText: hunter's 2x\n- eraseText: 1");
  expect(phone.app.field.text).toBe("hunter's 2");
  expect(await logOf(phone)).not.toMatch(/hunter|input (tap|text|keyevent)/);
});

test("nor does text that goes through ADBKeyBoard", async () => {
  const phone = await onTestApp(undefined, { ...noVideo, adbKeyboard: "installed" });
  await phone.pass("- launchApp\n- inputText: Grüße");
  expect(phone.app.field.text).toBe("Grüße");
  expect((await phone.control.commandLog()).flat()).toContain("ADB_INPUT_B64");
  expect(await logOf(phone)).not.toContain(toBase64(new TextEncoder().encode("Grüße")));
});

test("nor do a link and an app's launch arguments", async () => {
  const phone = await onTestApp();
  const link = "https://test.example.com/login?token=s3cret";
  await phone.pass(`- launchApp: { arguments: { key: "two\\ns3cret 'lines'" } }\n- openLink: ${link}`);
  expect(phone.app.launches).toMatchObject([{ extras: { key: "two\ns3cret 'lines'" } }, { data: link }]);
  expect(await logOf(phone)).not.toContain("s3cret");
});
