import { Adb, type AdbTransport } from "@yume-chan/adb";
import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { ensureScrcpyServer } from "../../../scripts/scrcpy-server.ts";
import { systemClock } from "../../core/async/clock.ts";
import { diagnostics } from "../../core/async/diagnostic-log.ts";
import { createError } from "../../core/messages/errors.ts";
import { pluggedPhone } from "../../demo/testing/usb-host.ts";
import { startScrcpy } from "./stream.ts";

const serverFile = readFileSync(await ensureScrcpyServer());

afterEach(() => void vi.unstubAllGlobals());

/** Starts scrcpy on a phone whose server prints these lines and never listens. */
async function startServerThatPrints(...lines: string[]) {
  vi.stubGlobal("fetch", () => Promise.resolve(new Response(serverFile)));
  const closeDecoder = vi.fn();
  const VideoDecoder = function () {
    return { close: closeDecoder };
  };
  vi.stubGlobal(
    "VideoDecoder",
    Object.assign(VideoDecoder, { isConfigSupported: () => ({ supported: true }) }),
  );
  const { transport } = await pluggedPhone().connect();
  const server = { isRunning: false, attempts: 0, exit: (): void => undefined };
  function connect(service: string) {
    if (service.startsWith("localabstract:")) {
      server.attempts++;
      throw new Error("Socket open failed");
    }
    if (!service.includes("app_process")) return transport.connect(service);
    server.isRunning = true;
    const readable = new ReadableStream({
      start(controller) {
        controller.enqueue(new TextEncoder().encode(`${lines.join("\n")}\n`));
        server.exit = () => {
          if (server.isRunning) controller.close();
          server.isRunning = false;
        };
      },
    });
    return { readable, close: server.exit };
  }
  const { banner, clientFeatures, maxPayloadSize } = transport;
  const adb = new Adb({ banner, clientFeatures, maxPayloadSize, connect } as unknown as AdbTransport);
  const stop = new AbortController();
  const starting = startScrcpy({ adb, wake: false, clock: systemClock, show: vi.fn() }, stop.signal);
  await vi.waitFor(() => expect(server.attempts).toBeGreaterThan(0), 10_000);
  return { starting, server, stop, closeDecoder };
}

test("Stop ends a server that has not begun to listen, and its output is logged without typed characters", async () => {
  const { starting, server, stop, closeDecoder } = await startServerThatPrints(
    "[server] WARN: Could not inject char u+00e4",
  );
  stop.abort(createError("phone.lost"));
  await expect(starting).rejects.toMatchObject({ key: "phone.lost" });
  expect(server.isRunning).toBe(false);
  expect(closeDecoder).toHaveBeenCalled();
  const { attempts } = server;
  await new Promise((resolve) => setTimeout(resolve, 250));
  expect(server.attempts).toBe(attempts);
  expect(diagnostics.entries.filter(({ source }) => source === "scrcpy").map(({ text }) => text)).toEqual([
    "[server] WARN: Could not inject char …",
    expect.stringMatching(/^server: stopped/),
  ]);
});

test("a server that exits at the start is reported with its root cause", async () => {
  const cause = "Caused by: java.lang.NoSuchMethodException: createDisplay";
  const { starting, server } = await startServerThatPrints("[server] ERROR: null", cause, "\t... 3 more");
  server.exit();
  await expect(starting).rejects.toMatchObject({ key: "video.start", params: { detail: cause } });
});
