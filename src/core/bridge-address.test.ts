import { expect, onTestFinished, test, vi } from "vitest";
import {
  bridgedDeviceId,
  bridgeOfDevice,
  isExposed,
  isHostAndPort,
  parseBridgeUrl,
} from "./bridge-address.ts";
import { createError } from "./messages/errors.ts";

test("a device id gives its bridge back", () => {
  expect(bridgeOfDevice(bridgedDeviceId("ws://a:1/", "b:2"))?.href).toBe("ws://a:1/");
});

test("an id and an error hold no more of a bridge's address than its host, and ids stay apart", () => {
  const urls = [
    "ws://a:1/?token=s3cret",
    "ws://a:1/?token=s3cret2",
    "ws://a:1/s3cret",
    "ws://me:s3cret@a:1/",
  ];
  const ids = urls.map((url) => bridgedDeviceId(url));
  for (const id of ids) expect(id).toMatch(/^bridge:ws:\/\/a:1\/~[\da-f]{8}$/);
  expect(new Set(ids).size).toBe(urls.length);
  expect(bridgedDeviceId(bridgeOfDevice(ids[0]!)!.href)).toBe(ids[0]);
  expect(bridgedDeviceId("ws://a:1/")).toBe("bridge:ws://a:1/");
  for (const url of urls)
    expect(JSON.stringify(createError("bridge.unreachable", { url }))).not.toContain("s3cret");
});

test("only ws:// beyond loopback is exposed", () => {
  const safe = ["ws://127.0.0.2:1", "ws://localhost:1", "ws://[::1]:1", "wss://192.0.2.1"];
  const exposed = ["ws://192.0.2.1:1", "ws://127.0.0.1.example.com", "ws://notlocalhost"];
  expect([...safe, ...exposed].filter((url) => isExposed(new URL(url)))).toEqual(exposed);
});

test("a phone's address is a host and a port, and nothing more", () => {
  const good = ["192.168.1.20:5555", "pixel.lan:37001", "[fe80::1%eth0]:5555"];
  expect([...good, "a", "a:0", "a:65536", "emu:5554,5555", "a;b:1", "-a:1"].filter(isHostAndPort)).toEqual(
    good,
  );
});

test("a host with a space is refused, even by a browser that escapes it as Chromium does", () => {
  expect(parseBridgeUrl("my bridge:5038")).toBeNull();
  onTestFinished(() => void vi.unstubAllGlobals());
  vi.stubGlobal(
    "URL",
    class {
      static canParse = () => true;
      protocol = "ws:";
      hostname: string;
      constructor(text: string) {
        this.hostname = encodeURI(text.split(/[/:]+/)[1]!);
      }
    },
  );
  expect(parseBridgeUrl("my bridge:5038")).toBeNull();
  expect(parseBridgeUrl("my-bridge:5038/a path")?.hostname).toBe("my-bridge");
});
