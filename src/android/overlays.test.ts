import { expect, test } from "vitest";
import { overlaysCommand, parseOverlays, withOverlays } from "./overlays.ts";
import { dump, filtered, node } from "./testing/samples.ts";
import { parseHierarchy } from "./tree/hierarchy.ts";

function window(title: string, type: string, flags: string, ...more: string[]) {
  const lines = [
    `  Window #3 Window{1f u0 ${title}}:`,
    `    mAttrs={(0,0)(wrapxwrap) ty=${type} fmt=TRANSLUCENT`,
    `      fl=${flags}}`,
    "    mViewVisibility=0x0 mHaveFrame=true",
    ...more,
    "    Frames: parent=[0,0][1080,2400] frame=[100,500][260,660] last=[0,0][1,1]",
  ];
  return filtered(overlaysCommand, `${lines.join("\n")}\n`);
}

const region = "    touchable region=SkRegion((0,0,1080,400))";
const floating = (flags: string, ...more: string[]) => window("a.b", "APPLICATION_OVERLAY", flags, ...more);

test.each([
  ["a heads-up notification", window("NotificationShade", "2040", "81160040", region), [[0, 0, 1080, 400]]],
  ["a floating window", floating("NOT_FOCUSABLE NOT_TOUCH_MODAL"), [[100, 500, 260, 660]]],
  ["a plain status bar", window("StatusBar", "STATUS_BAR", "NOT_FOCUSABLE"), []],
  ["the keyboard", window("InputMethod", "INPUT_METHOD", "NOT_FOCUSABLE", region), []],
  ["a screen filter", floating("NOT_FOCUSABLE NOT_TOUCHABLE"), []],
  ["a screen filter whose flags are a number", floating("#1000118"), []],
  ["an empty region", floating("NOT_FOCUSABLE", "    touchable region=SkRegion()"), []],
  ["a hidden window", floating("NOT_FOCUSABLE", "    isVisible=false"), []],
  ["another display", floating("NOT_FOCUSABLE", "    mDisplayId=2"), []],
])("what takes touches over the app: %s", (_, text, expected) => {
  expect(parseOverlays(text)).toEqual(expected);
});

test("a floating window does not cover its own dump", () => {
  const overlaysOn = (bounds: string) =>
    withOverlays(parseHierarchy(dump(node({ bounds }))), floating("NOT_FOCUSABLE")).overlays;
  expect(overlaysOn("[100,500][260,660]")).toBeUndefined();
  expect(overlaysOn("[0,0][1080,2400]")).toMatchObject([{ clickable: true, bounds: [100, 500, 260, 660] }]);
});
