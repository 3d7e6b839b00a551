import { expect, test } from "vitest";
import type { Endpoint } from "../core/profile.ts";
import { redact, redactReply } from "./redact.ts";

test.each([
  ["sig", true],
  ["code", true],
  ["api_key", true],
  ["design", false],
  ["country-code", false],
])("a reply that repeats the address's %s has it hidden: %s", (name, isHidden) => {
  const value = "0123456789abcdefghijklmnopqrstuv";
  const endpoint = { baseUrl: `https://a.example/v1?${name}=${value}` } as Endpoint;
  const reply = redactReply(`${value} is not valid`, endpoint);
  expect(reply).toContain(" is not valid");
  expect(reply.includes(value)).toBe(!isHidden);
});

test("a key in the extra body is hidden when a server echoes it", () => {
  const endpoint = {
    baseUrl: "http://127.0.0.1/v1",
    extraBody: { api_key: "sk-body-4711" },
  } as unknown as Endpoint;
  expect(redact("Bad key sk-body-4711", endpoint)).not.toContain("4711");
});
