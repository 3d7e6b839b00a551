import { expect, test } from "vitest";
import { extractPng, parseMainDisplayId, parsePhysicalDisplays, screencapCommand } from "./screencap.ts";
import { errorKeyOf, png } from "./testing/samples.ts";

const errorOf = (bytes: Uint8Array<ArrayBuffer>) => errorKeyOf(() => extractPng(bytes));
const [inner, outer] = ["4600000000000000001", "4600000000000000002"];

test("asks for a PNG of at most 16 MiB, from one display if it is named", () => {
  expect(screencapCommand(null)).toEqual({ argv: ["screencap", "-p"], maxBytes: 16 * 1024 * 1024 });
  expect(screencapCommand(inner).argv).toEqual(["screencap", "-p", "-d", inner]);
});

test("finds the image between warnings", () => {
  const warning = new TextEncoder().encode("[Warning] Several displays\n");
  expect(extractPng(Uint8Array.from([...warning, ...png, ...warning]).subarray(1))).toEqual(png);
});

test("tells no image from a cut one", () => {
  expect(errorOf(new Uint8Array())).toBe("screencap.failed");
  expect(errorOf(new TextEncoder().encode("Capturing failed.\n"))).toBe("screencap.failed");
  for (let length = 8; length < png.length; length++)
    expect(errorOf(png.slice(0, length))).toBe("screencap.truncated");
});

test("keeps every digit of a display's id, and leaves out virtual displays", () => {
  const text = `Display ${inner} (HWC display 0): port=0\r\nDisplay ${outer} (HWC display 3): port=1\r\nDisplay 11 (Virtual display): displayName="scrcpy"`;
  expect(parsePhysicalDisplays(text)).toEqual([inner, outer]);
});

const viewport = (fields: string, id: string) =>
  `DisplayViewport{type=INTERNAL, valid=true, ${fields}, uniqueId='local:${id}', logicalFrame=Rect(0, 0 - 9, 9)}`;

test.each([
  [
    "listed second",
    [viewport("isActive=true, displayId=1", inner), viewport("isActive=true, displayId=0", outer)],
    outer,
  ],
  [
    "folded",
    [viewport("isActive=false, displayId=0", inner), viewport("isActive=true, displayId=0", outer)],
    outer,
  ],
  ["on Android 10", [viewport("displayId=0", inner)], inner],
  [
    "not named",
    ["DisplayViewport{valid=true, displayId=0, uniqueId='null'}", viewport("displayId=2", outer)],
    null,
  ],
])("the main display, %s", (_, viewports, id) => {
  expect(parseMainDisplayId(`  mViewports=[${viewports.join(", ")}]`)).toBe(id);
});
