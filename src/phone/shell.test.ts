import { Adb, type AdbTransport } from "@yume-chan/adb";
import { afterEach, expect, test, vi } from "vitest";
import { createError } from "../core/messages/errors.ts";
import { Shell } from "./shell.ts";

afterEach(() => void vi.useRealTimers());

const { signal } = new AbortController();
const command = { argv: ["screencap", "-p"], maxBytes: 1024 * 1024 } as const;

/** A phone without shell v2, whose socket gives what `answer` makes of the end marker, then ends or hangs. */
function oldPhone(answer: (marker: string) => string, ending: "end" | "hang" = "end") {
  const connection = new AbortController();
  const close = vi.fn();
  const connect = (service: string) => {
    const readable = new ReadableStream<Uint8Array>({
      start(controller) {
        controller.enqueue(new TextEncoder().encode(answer(/echo (\S+)\$\?$/.exec(service)![1]!)));
        if (ending === "end") controller.close();
      },
    });
    return Promise.resolve({ readable, close });
  };
  const shell = new Shell(
    new Adb({ clientFeatures: [], connect } as unknown as AdbTransport),
    connection.signal,
  );
  return { run: () => shell.run(command, signal), close, connection };
}

test("the end marker gives the exit code, and is no part of the output", async () => {
  expect(await oldPhone((marker) => `a\r\nb${marker}3\n`).run()).toMatchObject({
    text: "a\r\nb",
    exitCode: 3,
  });
});

test.each(["", "half an ans"])("a read that ends early, at %j, is an error", async (text) => {
  await expect(oldPhone(() => text).run()).rejects.toMatchObject({ key: "shell.truncated" });
});

test("an answer over the limit is refused without waiting for its end", async () => {
  const { run, close } = oldPhone(() => "x".repeat(command.maxBytes + 1), "hang");
  await expect(run()).rejects.toThrow("“screencap” is over the limit of 1 MiB");
  expect(close).toHaveBeenCalled();
});

test("a command that hangs is ended after 10 s", async () => {
  vi.useFakeTimers();
  const { run, close } = oldPhone(() => "", "hang");
  const refused = expect(run()).rejects.toThrow("did not finish “screencap” within 10 s");
  await vi.advanceTimersByTimeAsync(10_000);
  await refused;
  expect(close).toHaveBeenCalled();
});

test("an unplug is reported as one", async () => {
  const { run, connection } = oldPhone(() => "", "hang");
  const running = run();
  connection.abort(createError("phone.lost"));
  await expect(running).rejects.toMatchObject({ code: "connection_lost" });
});
