import fc from "fast-check";
import { expect, test } from "vitest";
import { project } from "../../core/geometry.ts";
import { position, scrollPath } from "./targets.ts";

const screen = { width: 1080, height: 2400 };
const coordinate = fc.integer({ min: 0, max: 999 });
const direction = fc.constantFrom("up", "down", "left", "right");

test("a scroll from any point keeps clear of the edges, and travels far enough the right way", () => {
  const property = fc.property(direction, coordinate, coordinate, (side, x, y) => {
    const [from, to] = scrollPath(
      { action: "scroll", direction: side, x, y },
      { at: position({ x, y }) },
      screen,
      [],
    );
    const [along, across] = side === "up" || side === "down" ? (["y", "x"] as const) : (["x", "y"] as const);
    const travel = (to[along] - from[along]) * (side === "up" || side === "left" ? 1 : -1);
    expect(travel).toBeGreaterThanOrEqual(250);
    const lane = { x, y: Math.min(y, 920) }[across];
    expect([from[across], to[across]]).toEqual([lane, lane]);
    expect(Math.min(from[along], to[along])).toBeGreaterThanOrEqual(120);
    expect(Math.max(from[along], to[along])).toBeLessThanOrEqual(880);
  });
  fc.assert(property, { seed: 1 });
});

test("a scroll never starts on the keyboard, and is refused when that leaves no room", () => {
  const path = (side: "up" | "down" | "left" | "right", x: number, y: number, keyboardTop: number) =>
    scrollPath({ action: "scroll", direction: side, x, y }, { at: position({ x, y }) }, screen, [
      [0, keyboardTop, 1080, 2400],
    ]);
  const keyboardTop = fc.integer({ min: 600, max: 2300 });
  const property = fc.property(direction, coordinate, coordinate, keyboardTop, (side, x, y, top) => {
    const [from, to] = path(side, x, y, top);
    expect(project(from, screen).y).toBeLessThan(top);
    const travel = to.x - from.x + to.y - from.y;
    expect(side === "up" || side === "left" ? travel : -travel).toBeGreaterThanOrEqual(60);
  });
  fc.assert(property, { seed: 1 });
  expect(() => path("down", 500, 500, 400)).toThrow("no room to scroll");
});

test("a list is scrolled from inside its own bounds", () => {
  const element = {
    id: "e1",
    label: "",
    role: "list",
    enabled: true,
    bounds: [0, 1200, 1080, 1680],
  } as const;
  const at = { x: 540, y: 1440, within: { width: 1080, height: 2400 } };
  const [from, to] = scrollPath(
    { action: "scroll", direction: "down", element: "e1" },
    { at, element },
    screen,
    [],
  );
  expect([from.y, to.y]).toEqual([660, 540]);
});
