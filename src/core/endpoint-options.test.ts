import { expect, test } from "vitest";
import { isSecretHeader } from "./endpoint-options.ts";

test("a name is secret by a word anywhere in it, but by `sig` or `code` only as a whole", () => {
  const secret = [
    ...[
      "Authorization",
      "api-key",
      "X-Amz-Security-Token",
      "CF-Access-Client-Secret",
      "X-Password",
      "Cookie",
    ],
    ...[
      "X-Session-Id",
      "X-Amz-Credential",
      "X-Goog-Signature",
      "Cf-Access-Jwt-Assertion",
      "sig",
      "SIG",
      "code",
    ],
  ];
  const plain = ["api-version", "HTTP-Referer", "X-Title", "design", "signal", "country-code", "codec"];
  expect([...secret, ...plain].filter(isSecretHeader)).toEqual(secret);
});
