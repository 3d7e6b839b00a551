import { describe, expect, test } from "vitest";
import { isBlack, looksUnloaded } from "./blank.ts";
import { Drawing, landscape, portrait } from "./testing/drawing.ts";
import { list, splash } from "./testing/scenes.ts";

describe.each([portrait, landscape])("at $width x $height", (size) => {
  test("a logo on one colour is not loaded", () => {
    for (const background of [0, 250]) expect(looksUnloaded(splash(size, background).grid())).toBe(true);
    expect(looksUnloaded(new Drawing(size).grid())).toBe(true);
  });

  test("a page is loaded, even with only a title or only a button", () => {
    const { width, height } = new Drawing(size);
    expect(looksUnloaded(list(0, { size }).grid())).toBe(false);
    expect(looksUnloaded(new Drawing(size).box([72, 44, 150, 60], 30).grid())).toBe(false);
    expect(looksUnloaded(new Drawing(size).disc(width - 92, height - 92, 56, 90).grid())).toBe(false);
  });

  test("a secure window is black, even under the system bars; a dark page is not", () => {
    const secure = () => new Drawing(size, 0).box([16, 8, 50, 18], 255);
    const { width, height } = secure();
    const navigation = size === portrait ? [0, height - 48] : [width - 48, 0];
    expect(isBlack(secure().box([navigation[0]!, navigation[1]!, width, height], 240).grid())).toBe(true);
    expect(
      isBlack(
        secure()
          .disc(width / 2, height / 2, 12, 200)
          .grid(),
      ),
    ).toBe(false);
    expect(isBlack(new Drawing(size, 18).grid())).toBe(false);
  });
});
