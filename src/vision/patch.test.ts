import { expect, test } from "vitest";
import { findPatch } from "./patch-search.ts";
import { cutPatch, thumbnailOf, hasDetail, isSameThumbnail, showsPatch } from "./patch.ts";
import { drawDigits } from "./testing/digits.ts";
import { arc, Drawing, type Path } from "./testing/drawing.ts";
import { list, toggle } from "./testing/scenes.ts";

const phone = { width: 1080, height: 2400 };

const icons: Record<string, Path[]> = {
  arrow: [
    [
      [0, 9],
      [0, -9],
    ],
    [
      [-8, -1],
      [0, -9],
      [8, -1],
    ],
  ],
  cross: [
    [
      [-7, -7],
      [7, 7],
    ],
    [
      [-7, 7],
      [7, -7],
    ],
  ],
  ring: [arc(0, 0, 8, 8, 0, 360)],
  plus: [
    [
      [0, 9],
      [0, -9],
    ],
    [
      [-9, 0],
      [9, 0],
    ],
  ],
};

function withButton(drawing: Drawing, icon: string, x: number, y: number) {
  drawing.box([x - 26, y - 26, x + 26, y + 26], 70);
  for (const path of icons[icon]!)
    drawing.stroke(
      path.map(([dx, dy]) => [x + dx, y + dy]),
      2,
      255,
    );
  return drawing;
}

const inActionSpace = ({ width, height }: Drawing, x: number, y: number) => ({
  x: (x / width) * 1000,
  y: (y / height) * 1000,
});

const recorded = withButton(new Drawing(phone), "arrow", 370, 600);
const patch = cutPatch(recorded.grid(), [370 - 32, 600 - 32, 370 + 32, 600 + 32], recorded);
const at = inActionSpace(recorded, 370, 600);

test("a row whose number differs by one digit is not the recorded row", () => {
  const row = (digits: string, scrim = 0) => {
    const drawing = new Drawing(phone);
    drawDigits(drawing, digits, 60, 310);
    return drawing.box([0, 0, 411, 913], 0, scrim).grid();
  };
  const band = cutPatch(row("15"), [0, 290, 411, 346], recorded);
  expect([row("15"), row("18"), row("16"), row("15", 0.1)].map((grid) => showsPatch(grid, band))).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect(showsPatch({ ...row("15"), origin: "rgba" }, band)).toBe(false);
});

test.each([
  [1080, 2400],
  [540, 1080],
  [720, 1280],
  [1080, 2520],
])("a button is found beside its neighbours on a screen of %i x %i", (width, height) => {
  const screen = new Drawing({ width, height });
  withButton(withButton(withButton(screen, "cross", 370, 600), "plus", 120, 421), "arrow", 251, 433);
  const found = findPatch(screen.grid(), patch, at)!;
  const expected = inActionSpace(screen, 251, 433);
  expect(Math.hypot(found.x - expected.x, found.y - expected.y)).toBeLessThan(10);
});

test.each(["cross", "ring", "plus"])("a like button with a %s on it is not taken for it", (icon) => {
  expect(findPatch(withButton(new Drawing(phone), icon, 370, 600).grid(), patch, at)).toBeNull();
});

test("nor is the button behind a dialog's scrim; and of two equal ones the nearer is taken", () => {
  const dimmed = withButton(new Drawing(phone), "arrow", 370, 600).box([0, 0, 411, 913], 0, 0.6);
  expect(findPatch(dimmed.grid(), patch, at)).toBeNull();
  const twice = withButton(withButton(new Drawing(phone), "arrow", 370, 200), "arrow", 370, 700);
  expect(findPatch(twice.grid(), patch, at)!.y).toBeGreaterThan(700);
});

test("a blank has no detail, and a thumbnail tells pages and switches apart", () => {
  expect([patch, cutPatch(recorded.grid(), [0, 100, 60, 160], recorded)].map(hasDetail)).toEqual([
    true,
    false,
  ]);
  const thumbnail = (page: number, on: boolean) => {
    const drawing = list(page);
    toggle(drawing, on);
    return thumbnailOf(drawing.grid());
  };
  expect(
    [thumbnail(1, true), thumbnail(2, true), thumbnail(1, false)].map((each) =>
      isSameThumbnail(thumbnail(1, true), each),
    ),
  ).toEqual([true, false, false]);
});
