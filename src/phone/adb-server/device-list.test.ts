import { expect, test } from "vitest";
import { parseDeviceList, pickDevice } from "./device-list.ts";

const devices = parseDeviceList(
  [
    "emulator-5554          device product:sdk_gphone64 model:sdk_gphone64 device:emu64 transport_id:1",
    "adb-X1 (2)._adb-tls-connect._tcp device product:shiba model:Pixel_8 device:shiba transport_id:2",
    "R58M                   unauthorized usb:1-2 transport_id:3",
    "127.0.0.1:5555         offline transport_id:4",
    "ZY22                   no permissions (user in plugdev group; are your udev rules wrong?); see [http://developer.android.com/tools/device.html] usb:1-3 transport_id:5",
    "0123456789ABCDEF       device usb:1-4 transport_id:6",
    "0123456789ABCDEF       device usb:1-5 transport_id:7",
    "",
  ].join("\n"),
);

test("every state is kept, and a serial may hold spaces", () => {
  expect(devices).toHaveLength(7);
  expect(pickDevice(devices, "adb-X1 (2)._adb-tls-connect._tcp")).toMatchObject({
    model: "Pixel 8",
    transportId: 2n,
  });
  expect(pickDevice(devices, "R58M")).toMatchObject({ state: "unauthorized", model: null });
});

test.each([
  ["127.0.0.1:5555", "server.notReady"],
  ["ZY22", "server.noPermission"],
  ["0123456789ABCDEF", "server.twins"],
  ["emulator-555", "server.unlisted"],
])("%s is refused with %s", (serial, key) => {
  expect(() => pickDevice(devices, serial)).toThrow(expect.objectContaining({ key }));
});
