import { AdbDaemonWebUsbDevice } from "@yume-chan/adb-daemon-webusb";
import { expect, test } from "vitest";
import { pluggedPhone } from "./testing/usb-host.ts";

test("ya-webadb connects and gets stdout, stderr and the exit code apart", async () => {
  const adb = await pluggedPhone().connect();
  expect(adb.banner.model).toBe("Demo Phone");
  expect(
    await adb.subprocess.shellProtocol!.spawnWaitText("getprop ro.serialno; echo oops >&2; exit 4"),
  ).toEqual({
    stdout: "TEST0001\n",
    stderr: "oops\n",
    exitCode: 4,
  });
});

test("closing releases the interface, and the phone keeps its state", async () => {
  const { control, connect } = pluggedPhone();
  const first = await connect();
  await first.subprocess.noneProtocol.spawnWaitText("settings put global wifi_on 0");
  expect(control.state().usbClaimed).toBe(true);
  await first.close();
  await expect.poll(() => control.state().usbClaimed).toBe(false);

  control.configure({ authorization: "ignore" }); // The remembered key needs no prompt.
  const second = await connect();
  expect(await second.subprocess.noneProtocol.spawnWaitText("settings get global wifi_on")).toBe("0\n");
  expect(control.state().settings.wifi).toBe(false);
});

test("a busy interface cannot be claimed until it is free", async () => {
  const { control, connect } = pluggedPhone();
  control.configure({ usbBusy: true });
  await expect(connect()).rejects.toBeInstanceOf(AdbDaemonWebUsbDevice.DeviceBusyError);
  control.configure({ usbBusy: false });
  expect((await connect()).serial).toBe("TEST0001");
});

test("an unplug fails transfers, and a replug gives a new device", async () => {
  const { control, bus, device } = pluggedPhone();
  const events: [string, boolean][] = [];
  const { raw } = await device();
  bus.addEventListener("connect", (event) => events.push(["connect", event.device === raw]));
  bus.addEventListener("disconnect", (event) => events.push(["disconnect", event.device === raw]));
  await raw.open();
  await raw.claimInterface(0);
  const pending = raw.transferIn(1, 512);

  control.unplug();
  await expect(pending).rejects.toMatchObject({ name: "NetworkError" });
  await expect(raw.transferOut(1, new Uint8Array(24))).rejects.toMatchObject({ name: "NotFoundError" });
  expect(await bus.getDevices()).toEqual([]);

  control.plug();
  await expect
    .poll(() => events)
    .toEqual([
      ["disconnect", true],
      ["connect", false],
    ]);
  await expect(raw.open()).rejects.toMatchObject({ name: "NotFoundError" });
});

test("a profile with a typo or a bad value is refused whole", () => {
  const { control } = pluggedPhone();
  expect(() => control.configure({ widht: 360 } as object)).toThrow('has no "widht"');
  expect(() => control.configure({ width: 360, height: 0 })).toThrow('"height" must be');
  expect(control.profile().width).toBe(1080);
  control.configure({ width: 360, height: 800 });
  expect(control.profile().density).toBe(140);
});
