import { readFileSync } from "node:fs";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { AndroidSystem } from "../../../e2e/jvm/android-system.ts";
import { StubEncoder } from "../../../e2e/jvm/encoder.ts";
import { jvmPhone } from "../../../e2e/jvm/phone.ts";
import { missingJvm } from "../../../e2e/support/needs.ts";
import { ensureScrcpyServer } from "../../../scripts/scrcpy-server.ts";
import { systemClock } from "../../core/async/clock.ts";
import { diagnostics } from "../../core/async/diagnostic-log.ts";
import { stubVideo } from "../../engine/testing/video.ts";
import { InstalledApps } from "../installed-apps.ts";
import { programPusher } from "../programs.ts";
import type { ShowPicture } from "../screen/live-screen.ts";
import { Shell } from "../shell.ts";
import { startScrcpy } from "./stream.ts";

const jar = readFileSync(await ensureScrcpyServer());
const { signal } = new AbortController();
const keys = { unknown: 0, back: 4, power: 26, delete: 67, paste: 279 };

beforeEach((context) => context.skip(missingJvm() !== "", missingJvm()));

const until = (check: () => void) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

/** Starts scrcpy's own server through our client, on Android 14's stubs. */
async function startServer(state: Partial<AndroidSystem> = {}, { wake = false, alignment = 8 } = {}) {
  stubVideo();
  const android = Object.assign(new AndroidSystem(), state);
  const encoder = Object.assign(new StubEncoder(), { alignment });
  const services = { ...android.services, ...encoder.services };
  const { adb, runs } = await jvmPhone({ jar, apiLevel: 34, services });
  const shown: { width: number; height: number; red: number | undefined }[] = [];
  const show: ShowPicture = (picture, { size }) =>
    shown.push({ ...size, red: (picture as unknown as { rgba: Buffer }).rgba[0] });
  const stream = await startScrcpy({ adb, wake, clock: systemClock, show }, signal);
  onTestFinished(() => stream.close());

  /** The events since the last call. The server works in order, so one more key shows that it has caught up. */
  async function injected() {
    await stream.input.pressKeys([keys.unknown], signal);
    await until(() => expect(android.injected.slice(-2)).toEqual(press(keys.unknown)));
    return android.injected.splice(0).slice(0, -2);
  }
  const at = (x: number, y: number) => ({ x, y, within: android.display });
  const { input, clipboard } = stream;
  return { stream, input, clipboard, android, encoder, shown, server: runs[0]!, injected, at };
}

function press(keyCode: number) {
  return ["down", "up"].map((action) => ({ action, keyCode, metaState: 0 }));
}

/** A pixel of the video covers one and a half of the display's, and both sides round. */
function near(pixel: number): unknown {
  return expect.toSatisfy((actual: number) => Math.abs(actual - pixel) <= 2, `near ${pixel}`);
}

function finger(action: string, x: number, y: number) {
  const pressure = action === "up" ? 0 : 1;
  return {
    action,
    source: "touchscreen",
    tool: "finger",
    pointers: 1,
    buttons: 0,
    x: near(x),
    y: near(y),
    pressure,
  };
}

function tap(x: number, y: number) {
  return [finger("down", x, y), finger("up", x, y)];
}

describe("starting and stopping", () => {
  test("the server takes every option without a warning, and ends when the stream is closed", async () => {
    const { encoder, server, injected, stream } = await startServer({ isScreenOn: false });
    expect(encoder.formats).toEqual([{ mime: "video/avc", width: 720, height: 1600, maxFps: 30 }]);
    // The screen is left off.
    expect(await injected()).toEqual([]);
    stream.close();
    await server.exited;
    expect(server.output).toContain("[server] INFO: Device:");
    expect(server.output).not.toMatch(/WARN|ERROR/);
  });

  test("waking presses Power on a screen that is off", async () => {
    const { injected } = await startServer({ isScreenOn: false }, { wake: true });
    expect(await injected()).toEqual(press(keys.power));
  });
});

describe("touches", () => {
  test("taps land on the display's own pixels, up to its corners", async () => {
    const { input, at, injected } = await startServer();
    await input.tap(at(300, 2000), signal);
    await input.tap(at(0, 0), signal);
    await input.doubleTap(at(900, 150), 1, signal);
    expect(await injected()).toEqual([tap(300, 2000), tap(0, 0), tap(900, 150), tap(900, 150)].flat());

    await input.tap(at(1079, 2399), signal);
    const corner = await injected();
    expect(corner).toEqual(tap(1079, 2399));
    expect(corner[0]!.x).toBeLessThan(1080);
    expect(corner[0]!.y).toBeLessThan(2400);
  });

  test("a stroke is one finger that moves one way, rests at the end and lifts", async () => {
    const { input, at, injected } = await startServer();
    await input.stroke({ from: at(540, 1800), to: at(540, 600), durationMs: 100, brake: true }, signal);
    const events = await injected();
    const heights = events.map(({ y }) => y as number);
    expect(heights).toEqual(heights.toSorted((a, b) => b - a));
    expect(events).toEqual([
      finger("down", 540, 1800),
      ...heights.slice(1, -3).map((y) => finger("move", 540, y)),
      ...["move", "move", "up"].map((action) => finger(action, 540, 600)),
    ]);
  });

  test("Stop cancels a stroke before the finger lifts, and the next tap is a first finger", async () => {
    const { input, android, at, injected } = await startServer();
    const stop = new AbortController();
    const holding = input.stroke({ from: at(200, 900), to: at(200, 900), durationMs: 600_000 }, stop.signal);
    await until(() => expect(android.injected).not.toEqual([]));
    stop.abort(new Error("Stopped"));
    await expect(holding).rejects.toThrow("Stopped");
    await input.tap(at(700, 300), signal);
    expect((await injected()).filter(({ action }) => action !== "move")).toEqual([
      ...["down", "cancel", "up"].map((action) => finger(action, 200, 900)),
      ...tap(700, 300),
    ]);
  });

  test("the wheel turns by as many notches as were asked for", async () => {
    const { input, at, injected } = await startServer();
    await input.wheel(at(540, 1200), 0, 1, signal);
    await input.wheel(at(540, 1200), 0.5, -3, signal);
    const scroll = { action: "scroll", source: "mouse", x: near(540), y: near(1200) };
    expect(await injected()).toMatchObject([
      { ...scroll, scrollRight: 0, scrollUp: -1 },
      { ...scroll, scrollRight: 0.5, scrollUp: 3 },
    ]);
  });

  test("a refused injection is noticed from the server's log", async () => {
    const { input, at, server } = await startServer({ refusesInjection: true });
    expect(input.deniedAt).toBe(-Infinity);
    await input.tap(at(540, 1200), signal);
    await until(() => expect(input.deniedAt).toBeGreaterThan(-Infinity));
    expect(server.output).toMatch(/^\[server\] ERROR: .* INJECT_EVENTS permission/m);
  });
});

describe("keys and the clipboard", () => {
  test("keys and text arrive whole and in order, and a character that has no key stays out of the log", async () => {
    const { input, injected } = await startServer();
    const keyCodes = [keys.back, ...Array<number>(70).fill(keys.delete)];
    await input.pressKeys(keyCodes, signal);
    expect(await injected()).toEqual(keyCodes.flatMap(press));

    const text = String.fromCharCode(...Array.from({ length: 700 }, (_, index) => 0x20 + (index % 95)));
    await input.typePlain(text, signal);
    expect((await injected()).map(({ character }) => character).join("")).toBe(text);

    await input.typePlain("好", signal);
    await until(() =>
      expect(diagnostics.entries.map(({ text }) => text)).toContain("[server] WARN: Could not inject char …"),
    );
  });

  test("Ctrl+V holds Ctrl down round the V", async () => {
    const { input, injected } = await startServer();
    await input.pressWith(["ctrl"], 50, signal);
    expect(await injected()).toEqual([
      { action: "down", keyCode: 113, metaState: 0x3000 },
      { action: "down", keyCode: 50, metaState: 0x3000 },
      { action: "up", keyCode: 50, metaState: 0x3000 },
      { action: "up", keyCode: 113, metaState: 0 },
    ]);
  });

  test("Copy and Cut are pressed before the clipboard is read", async () => {
    const { clipboard, injected } = await startServer();
    await clipboard.exchange("", false, signal, "copy");
    await clipboard.exchange("", false, signal, "cut");
    expect(await injected()).toEqual([...press(278), ...press(277)]);
  });

  test("the clipboard is read, set and pasted, also when it is empty", async () => {
    const { clipboard, android, injected } = await startServer();
    const text = "\uFEFF你好 👋\nsecond line";
    expect(await clipboard.exchange(text, true, signal)).toBeNull();
    expect(android.clipboard).toBe(text);
    expect(await injected()).toEqual(press(keys.paste));

    // The server does not set the same text again, but still pastes and acknowledges.
    expect(await clipboard.exchange(text, true, signal)).toBe(text);
    expect(await injected()).toEqual(press(keys.paste));

    const long = "长".repeat(30_000);
    expect(await clipboard.exchange("", false, signal)).toBe(text);
    expect(await clipboard.exchange(long, false, signal)).toBe("");
    expect(await clipboard.exchange("last", false, signal)).toBe(long);
    expect(await injected()).toEqual([]);
  });
});

describe("video", () => {
  test("the decoder gets the encoder's bytes, and a reset brings a new key frame", async () => {
    const { encoder, shown, stream } = await startServer();
    const chunks: EncodedVideoChunkInit[] = [];
    vi.stubGlobal("EncodedVideoChunk", function (chunk: EncodedVideoChunkInit) {
      chunks.push(chunk);
      return chunk;
    });
    encoder.show("red", 1_500_000);
    await until(() => expect(shown).toHaveLength(2));
    await stream.requestFrame();
    await until(() => expect(shown).toHaveLength(3));

    expect(shown).toEqual([0, 255, 0].map((red) => ({ width: 720, height: 1600, red })));
    const [, , large, , parameterSets, keyFrame] = encoder.buffers.map(({ data }) => data);
    expect(chunks.map(({ type }) => type)).toEqual(["delta", "key"]);
    expect(large!.equals(chunks[0]!.data as Uint8Array)).toBe(true);
    expect(Buffer.from(chunks[1]!.data as Uint8Array)).toEqual(Buffer.concat([parameterSets!, keyFrame!]));
  });

  test.each([
    [8, 760],
    [16, 768],
  ])(
    "a tap lands where the encoder rounds the size to %i, also after a rotation",
    async (alignment, shortSide) => {
      const { input, android, shown, server, at, injected } = await startServer(
        { display: { width: 1080, height: 2280 } },
        { alignment },
      );
      const untilNamed = async (size: string) => {
        await until(() => expect(server.output).toContain(`(current size is ${size})`));
        expect(await injected()).toEqual([]);
      };
      await untilNamed("760x1600");
      await input.tap(at(1000, 2200), signal);
      expect(await injected()).toEqual(tap(1000, 2200));
      android.rotate();
      await until(() => expect(shown.at(-1)).toMatchObject({ width: 1600, height: shortSide }));
      await untilNamed("1600x760");
      await input.tap(at(2200, 1000), signal);
      expect(await injected()).toEqual(tap(2200, 1000));
    },
  );
});

test("the apps' labels are read from the server's listing, whatever their length", async () => {
  const android = new AndroidSystem();
  const labels = [
    "Settings",
    "微信",
    "Two  spaces",
    "- dash",
    "📷 Camera",
    ...[29, 30, 45].map((n) => "x".repeat(n)),
  ];
  // A silent `cmd` lists no packages, so the result is the server's list alone.
  const { adb, runs } = await jvmPhone({
    jar,
    apiLevel: 34,
    services: android.services,
    commands: { cmd: () => Promise.resolve(0) },
  });
  const apps = labels.map((label, index) => ({ package: `com.example.app${index}`, label }));
  android.apps = apps.map((app, index) => ({ ...app, isSystem: index === 0 }));
  const listed = await new InstalledApps(new Shell(adb, signal), programPusher(adb, "scrcpy-apps")).list(
    signal,
  );
  expect(listed.toSorted((a, b) => a.package.localeCompare(b.package))).toEqual(apps);
  expect(runs[0]!.output).not.toMatch(/WARN|ERROR/);
});
