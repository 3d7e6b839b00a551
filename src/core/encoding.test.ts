import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { fromBase64, toBase64 } from "./encoding.ts";

test.each([0, 1, 8191, 8192, 8193, 300_000])("base64 of %i bytes is Node's, and reads back", (length) => {
  const bytes = randomBytes(length);
  expect(toBase64(bytes)).toBe(bytes.toString("base64"));
  expect(bytes.equals(fromBase64(bytes.toString("base64")))).toBe(true);
});
