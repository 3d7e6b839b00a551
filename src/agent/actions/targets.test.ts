import fc from "fast-check";
import { expect, test } from "vitest";
import { position, scrollPath } from "./targets.ts";

test("a scroll from any point keeps clear of the edges, and travels far enough the right way", () => {
  const coordinate = fc.integer({ min: 0, max: 999 });
  const direction = fc.constantFrom("up", "down", "left", "right");
  const property = fc.property(direction, coordinate, coordinate, (side, x, y) => {
    const [from, to] = scrollPath({ action: "scroll", direction: side, x, y }, { at: position({ x, y }) });
    const [along, across] = side === "up" || side === "down" ? (["y", "x"] as const) : (["x", "y"] as const);
    const travel = (to[along] - from[along]) * (side === "up" || side === "left" ? 1 : -1);
    expect(travel).toBeGreaterThanOrEqual(250);
    expect([from[across], to[across]]).toEqual([{ x, y }[across], { x, y }[across]]);
    expect(Math.min(from[along], to[along])).toBeGreaterThanOrEqual(120);
    expect(Math.max(from[along], to[along])).toBeLessThanOrEqual(880);
  });
  fc.assert(property, { seed: 1 });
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
  const [from, to] = scrollPath({ action: "scroll", direction: "down", element: "e1" }, { at, element });
  expect([from.y, to.y]).toEqual([660, 540]);
});
