import { expect, test } from "vitest";
import { PhoneNames } from "./phone-names.ts";

test("names are unique, and stay while their phone is listed", () => {
  const names = new PhoneNames();
  expect(["a", "b", "c"].map((id) => names.take(id, "Pixel 8"))).toEqual([
    "Pixel 8",
    "Pixel 8 (2)",
    "Pixel 8 (3)",
  ]);
  names.release("a");
  expect(names.take("b", "Pixel 8")).toBe("Pixel 8 (2)");
  expect(names.take("d", "Pixel 8")).toBe("Pixel 8");
  expect(names.take("c", "pixel 8 (2)")).toBe("pixel 8 (2) (2)");
});
