import { expect, test } from "vitest";
import { bridgeUrl } from "./bridge-url.ts";

test("an address is taken as people type it", () => {
  expect([" 127.0.0.1:5038 ", "https://lab/adb", "httpd.lan:1"].map(bridgeUrl)).toEqual([
    "ws://127.0.0.1:5038/",
    "wss://lab/adb",
    "ws://httpd.lan:1/",
  ]);
  for (const typed of ["", "ftp://a", "ws://a/#", "a b"])
    expect(() => bridgeUrl(typed)).toThrow("not a WebSocket");
});
