import { ScrcpyControlMessageSerializer, ScrcpyOptions3_3_3 } from "@yume-chan/scrcpy";
import { expect, test } from "vitest";
import { videoOptions } from "../../android/scrcpy.ts";
import { controlMessages, type ControlMessages } from "./wire.ts";

test("control messages are those of ya-webadb's own client for this version", () => {
  const at = { pointerX: 300, pointerY: 1500, videoWidth: 720, videoHeight: 1600, buttons: 0 };
  const samples = (messages: ControlMessages) => [
    messages.injectKeyCode({ action: 1, keyCode: 66, repeat: 0, metaState: 0 }),
    messages.injectText("It's 5 o'clock"),
    messages.injectTouch({ ...at, action: 2, pointerId: -2n, pressure: 1, actionButton: 0 }),
    messages.injectScroll({ ...at, scrollX: 1, scrollY: -3 }),
    messages.resetVideo(),
  ];
  expect(samples(controlMessages)).toEqual(
    samples(new ScrcpyControlMessageSerializer(new ScrcpyOptions3_3_3({}))),
  );
});

test("the server's options are spelt as ya-webadb spells them", () => {
  const options = new ScrcpyOptions3_3_3({
    ...{ scid: "0000abcd", audio: false, powerOn: false, maxSize: 1600, maxFps: 30 },
    ...{ clipboardAutosync: false, tunnelForward: true },
  });
  expect(videoOptions("0000abcd", false).sort()).toEqual(options.serialize().sort());
});
