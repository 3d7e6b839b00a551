import { ScrcpyControlMessageSerializer, ScrcpyOptions3_3_3 } from "@yume-chan/scrcpy";
import { expect, test } from "vitest";
import { join } from "../io/bytes.ts";
import { Pipe } from "../io/pipe.ts";
import type { Profile } from "../profile.ts";
import { Phone } from "../system/phone.ts";
import { Controller } from "./controller.ts";
import { parseServerOptions } from "./options.ts";
import { videoSizeFor } from "./video-size.ts";
import { VideoStream } from "./video-stream.ts";

const client = new ScrcpyControlMessageSerializer(new ScrcpyOptions3_3_3({}));
const getClipboard = Uint8Array.of(8, 0);
const setAndPaste = (text: string) =>
  join(Uint8Array.of(9, 0, 0, 0, 0, 0, 0, 0, 5, 1, 0, 0, 0, Buffer.byteLength(text)), text);

const deliver = (serverArguments: string[], ...messages: Uint8Array[]) =>
  deliverTo({}, serverArguments, messages);

async function deliverTo(profile: Partial<Profile>, serverArguments: string[], messages: Uint8Array[]) {
  const phone = new Phone("TEST0001");
  // Logged touches then stop short of the screens, which need a canvas.
  phone.profile.update({ dropTaps: true, ...profile });
  const options = parseServerOptions(["3.3.3", ...serverArguments]);
  const replies = new Pipe();
  const socket = {
    input: Pipe.of(new Uint8Array(Buffer.concat(messages))),
    closed: new AbortController().signal,
    write: replies.write.bind(replies),
    close: () => replies.end(),
  };
  const log: string[] = [];
  const video = new VideoStream(phone, socket, options);
  await new Controller(phone, socket, options, video, (_level, line) =>
    Promise.resolve(void log.push(line)),
  ).run();
  socket.close();
  return { inputs: phone.input.log, log, replies: [...(await replies.readAll())] };
}

test("a touch is scaled to the screen, and dropped unless it carries the video's size", async () => {
  const touch = (videoWidth: number, videoHeight: number) =>
    client.injectTouch({
      action: 0,
      pointerId: -2n,
      pointerX: 100,
      pointerY: 200,
      videoWidth,
      videoHeight,
      pressure: 1,
      actionButton: 0,
      buttons: 0,
    });
  const { inputs } = await deliver(["max_size=800"], touch(1080, 2400), touch(360, 800));
  expect(inputs).toEqual([{ source: "scrcpy", type: "down", x: 300, y: 600 }]);
});

test("injected text skips what the key map lacks", async () => {
  const { inputs, log } = await deliver([], client.injectText("a你b"));
  expect(inputs).toEqual([{ source: "scrcpy", type: "text", text: "ab" }]);
  expect(log).toEqual(["Could not inject char u+4f60"]);
});

test("a paste is acknowledged, and the clipboard is read back only without autosync", async () => {
  const ack = [1, 0, 0, 0, 0, 0, 0, 0, 5];
  const manual = await deliver(["clipboard_autosync=false"], getClipboard, setAndPaste("é"), getClipboard);
  expect(manual.inputs).toEqual([{ source: "scrcpy", type: "paste", text: "é" }]);
  expect(manual.replies).toEqual([...ack, 0, 0, 0, 0, 2, 0xc3, 0xa9]);
  expect((await deliver([], setAndPaste("é"), getClipboard)).replies).toEqual(ack);
});

test("denied input is dropped and logged once, while the clipboard still works", async () => {
  const messages = [setAndPaste("a"), setAndPaste("a"), client.injectText("b")];
  const { inputs, log } = await deliverTo({ injectDenied: true }, [], messages);
  expect(inputs).toEqual([]);
  expect(log).toEqual([
    "Device clipboard set",
    expect.stringContaining("INJECT_EVENTS permission"),
    expect.stringContaining("USB debugging (Security Settings)"),
    "Could not inject char u+0062",
  ]);
});

test("the video size is rounded as scrcpy does", () => {
  expect(videoSizeFor({ width: 1080, height: 2340 }, 0)).toEqual({ width: 1080, height: 2336 });
  expect(videoSizeFor({ width: 2400, height: 1080 }, 1024)).toEqual({ width: 1024, height: 464 });
});

test("another client version, or an scid that overflows Java's int, is refused", () => {
  expect(() => parseServerOptions(["3.3.2"])).toThrow("does not match the client (3.3.2)");
  expect(() => parseServerOptions(["3.3.3", "scid=80000000"])).toThrow('For input string: "80000000"');
});

test.each([
  ["", 10_000],
  ["bitrate-mode=2", 10_000],
  ["i-frame-interval=0,bitrate-mode=2", 0],
  ["profile=1,i-frame-interval:float=0.5", 500],
  ["i-frame-interval=-1", Infinity],
])("the codec options %j put key frames %d ms apart", (codecOptions, keyFrameIntervalMs) => {
  const options = parseServerOptions(["3.3.3", `video_codec_options=${codecOptions}`]);
  expect(options).toMatchObject({ keyFrameIntervalMs, unknownKeys: [] });
});
