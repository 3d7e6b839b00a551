import { expect, test } from "vitest";
import { localSpaceOf } from "./local-network.ts";

test.each([
  ["http://localhost:11434", "loopback"],
  ["https://models.localhost", "loopback"],
  ["http://[::1]:8080", "loopback"],
  ["http://gpu.example.com", "local"],
  ["https://gpu", "local"],
  ["https://gpu.local", "local"],
  ["https://172.20.0.4", "local"],
  ["https://172.32.0.4", undefined],
  ["https://localhost.example.com", undefined],
])("%s is %s", (url, space) => {
  expect(localSpaceOf(new URL(url))).toBe(space);
});
