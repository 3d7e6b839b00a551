import { expect, test } from "vitest";
import * as v from "valibot";
import { endpointSchema } from "../../core/records/profile.ts";
import { cleanEndpoint, requestUrl } from "./endpoint.ts";
import { redact, redactReply } from "./redact.ts";

const plain = v.parse(endpointSchema, { baseUrl: "https://api.example/v1", model: "m" });

test.each([
  [" https://api.example/v1/ \n", "https://api.example/v1"],
  ["https://api.example/v1/chat/completions/", "https://api.example/v1"],
  ["https://api.example/api/v4", "https://api.example/api/v4"],
  ["HTTP://LocalHost:8080/", "http://localhost:8080"],
  ["https://api.example/x/chat/completions?api-version=1#top", "https://api.example/x?api-version=1"],
])("the URL %j is taken as %s", (baseUrl, expected) => {
  const clean = cleanEndpoint({ ...plain, baseUrl });
  expect(clean.baseUrl).toBe(expected);
  expect(cleanEndpoint(clean)).toEqual(clean);
});

test.each([
  ["http://localhost:8080", "http://localhost:8080/chat/completions"],
  ["https://api.example/x?api-version=1", "https://api.example/x/chat/completions?api-version=1"],
])("requests for %s go to %s", (baseUrl, expected) => {
  expect(requestUrl({ ...plain, baseUrl }).href).toBe(expected);
});

test.each([
  "sk-secret",
  "secret.example:8080/v1",
  "ftp://secret.example",
  "https://me:secret@api.example/v1",
  "https://api.example/v1 secret",
  "http://[secret",
])("the URL %j is refused without being quoted", (baseUrl) => {
  const clean = () => cleanEndpoint({ ...plain, baseUrl });
  expect(clean).toThrow(expect.objectContaining({ key: "model.url", params: {} }));
  expect(clean).not.toThrow(/secret/);
});

test.each([
  [" sk-1\n", "sk-1"],
  ["Bearer sk-1", "sk-1"],
  ["bearer  sk-1 ", "sk-1"],
  ["Bearer ", undefined],
  ["", undefined],
])("the key %j is taken as %s", (apiKey, expected) => {
  expect(cleanEndpoint({ ...plain, apiKey }).apiKey).toBe(expected);
});

test.each(["sk-1 2", "sk-1\n2", "sk-…", "sk-\u200b1"])("the key %j is refused", (apiKey) => {
  expect(() => cleanEndpoint({ ...plain, apiKey })).toThrow(
    expect.objectContaining({ key: "model.keyCharacters" }),
  );
});

test("redaction finds an encoded key and a key in the query", () => {
  const endpoint = { ...plain, baseUrl: "https://api.example/v1?v=1&key=in-the-query", apiKey: "a+b/c(d)=e" };
  expect(redact("1 a+b/c(d)=e a%2Bb%2Fc(d)%3De in-the-query", endpoint)).toBe("1 ••• ••• •••");
});

test("redaction of a placeholder key leaves words whole", () => {
  expect(redact("context exceeded for key x", { ...plain, apiKey: "x" })).toBe(
    "context exceeded for key •••",
  );
});

test("redaction finds secret headers, whole and in part, and leaves other headers", () => {
  const headers = {
    Cookie: "id=cookie-value; a=b",
    "X-Token": "long-key-and-more",
    "X-Title": "Phone agent",
  };
  const endpoint = { ...plain, apiKey: "long-key", headers };
  expect(redact("cookie-value, long-key-and-more, Phone agent", endpoint)).toBe("•••, •••, Phone agent");
});

test("a reply keeps a placeholder key and a version, and loses a real key", () => {
  const baseUrl = "https://api.example/v1?api-version=2024-10-21-preview&key=0123456789abcdef";
  const endpoint = { ...plain, baseUrl, apiKey: "lm-studio" };
  expect(redactReply("lm-studio 2024-10-21-preview 0123456789abcdef", endpoint)).toBe(
    "lm-studio 2024-10-21-preview •••",
  );
});
