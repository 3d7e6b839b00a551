import { expect, test } from "vitest";
import { exportableProfile } from "./credentials.ts";
import { shareableUrl } from "./share.ts";

const plain = {
  name: "m",
  protocol: "chat",
  baseUrl: "https://a.example/openai/deployments/gpt-4o-2024-08-06-production?api-version=2024-10-21",
  model: "m",
  dialect: "json",
  coordinates: "normalized",
  axisOrder: "xy",
} as const;

test("a profile with no credential is exported as it is", () => {
  const profile = {
    ...plain,
    headers: { "X-Title": "Tapline", "anthropic-beta": "context-1m-2025-08-07" },
    extraBody: {
      max_tokens: 900,
      stream: null,
      enable_thinking: false,
      reasoning: { effort: "low" },
      provider: { order: ["a", "b"] },
      stop_token_ids: [7],
    },
  };
  expect(exportableProfile(profile)).toEqual({ profile, leftOut: [] });
});

test.each([
  [{ extraBody: { api_key: "s3cret" } }, "api_key"],
  [{ extraBody: { metadata: { tenant: [{ pass: "s3cret" }] } } }, "metadata.tenant.0.pass"],
  [{ extraBody: { auth: { type: "s3cret" } } }, "auth.type"],
  [{ extraBody: { model: "sk-s3cret-0123456789abcdef" } }, "model"],
  [{ extraBody: { password: 4711 } }, "password"],
  [{ headers: { "X-Gateway": "s3cret" } }, "X-Gateway"],
  [{ baseUrl: "https://a.example/v1?k=s3cret" }, "?k"],
  [{ baseUrl: "https://a.example/v1?s3cret" }, "?…"],
  [{ baseUrl: "https://a.example/s3cret0123456789abcdef/v1" }, "/REMOVED"],
])("%j is not exported, and is named as %s", (change, name) => {
  const exported = exportableProfile({ ...plain, ...change });
  expect(exported.leftOut).toEqual([name]);
  expect(JSON.stringify(exported)).not.toMatch(/s3cret|4711/);
});

test("an address with a key of no known prefix in its path is not shared", () => {
  expect(shareableUrl("https://a.example/s3cret0123456789abcdef/v1")).toBeNull();
  expect(shareableUrl("https://a.example/3f2b8c1e-7a4d-4e21-9c55-0b1d2e3f4a5b/v1")).toBeNull();
  expect(shareableUrl(plain.baseUrl)).toBe(plain.baseUrl);
});
