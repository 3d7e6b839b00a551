// Runs Midscene in a process of its own, whose environment names our adb server and no model.
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import type { Attempt, Point } from "./contender.ts";

export interface Mode {
  scrcpy: boolean;
  waitAfterTapMs: number;
}

export type Request = Mode & ({ kind: "attach" | "detach" } | { kind: "attempt"; target: Point });
export type Reply = { attempt: Attempt | undefined } | { error: string };

/** The part of Midscene's `AndroidDevice` that is used here. */
interface Device {
  connect(): Promise<unknown>;
  screenshotBase64(): Promise<string>;
  /** In density-independent pixels, as its taps are. */
  size(): Promise<{ width: number }>;
  getDevicePhysicalInfo(): Promise<{ physicalWidth: number }>;
  mouseClick(x: number, y: number): Promise<void>;
  destroy(): Promise<void>;
}

/** Its first choice, `screencap -d null`, fails on Android 14. After three failures it stops trying. */
const warmUpScreenshots = 3;

const [entry = "", serial = ""] = process.argv.slice(2);
const devices = new Map<boolean, Device>();

async function deviceFor({ scrcpy }: Mode): Promise<Device> {
  const known = devices.get(scrcpy);
  if (known) return known;
  const { AndroidDevice } = (await import(pathToFileURL(entry).href)) as {
    AndroidDevice: new (serial: string, options: object) => Device;
  };
  const device = new AndroidDevice(serial, {
    remoteAdbPort: Number(process.env.ANDROID_ADB_SERVER_PORT),
    scrcpyConfig: { enabled: scrcpy },
  });
  await device.connect();
  for (let left = scrcpy ? 1 : warmUpScreenshots; left > 0; left--) await screenshot(device, scrcpy);
  devices.set(scrcpy, device);
  return device;
}

/** Midscene falls back to screencap by itself, and only the picture's format tells. */
async function screenshot(device: Device, scrcpy: boolean): Promise<string> {
  const picture = await device.screenshotBase64();
  if (scrcpy && !picture.startsWith("data:image/jpeg")) throw new Error("It fell back to screencap.");
  return picture;
}

async function answer(request: Request): Promise<Attempt | undefined> {
  const device = await deviceFor(request);
  if (request.kind === "attempt") return attempt(device, request, request.target);
  // Without video it costs the phone nothing, so it keeps what it has learned.
  if (request.kind === "detach" && request.scrcpy) {
    devices.delete(true);
    await device.destroy();
  }
  return undefined;
}

async function attempt(device: Device, { scrcpy, waitAfterTapMs }: Mode, { x, y }: Point): Promise<Attempt> {
  const scale = (await device.size()).width / (await device.getDevicePhysicalInfo()).physicalWidth;
  const start = performance.now();
  const before = await screenshot(device, scrcpy);
  const seen = performance.now();
  await device.mouseClick(x * scale, y * scale);
  if (waitAfterTapMs > 0) await sleep(waitAfterTapMs);
  const after = await screenshot(device, scrcpy);
  return { before, after, screenshotMs: seen - start, tapAndScreenshotMs: performance.now() - seen };
}

const reply = (message: Reply): void => void process.send?.(message);
process.on("message", (request: Request) => {
  answer(request).then(
    (attempt) => reply({ attempt }),
    (error: unknown) => reply({ error: String(error) }),
  );
});
process.on("disconnect", () => process.exit());
