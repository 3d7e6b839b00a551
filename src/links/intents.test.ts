import fc from "fast-check";
import { expect, test } from "vitest";
import { intentForLink, intentForUrl, linksOf } from "./intents.ts";
import { registry } from "./registry.ts";

test("every id is unique", () => {
  expect(new Set(registry.map(({ id }) => id)).size).toBe(registry.length);
});

test("any value stays one value of the link", () => {
  const property = fc.property(fc.string({ unit: "grapheme" }), (query) => {
    const { url = "" } = intentForLink("play.search", { query: `${query}&c=x#{query}` });
    expect([...new URL(url).searchParams]).toEqual([
      ["q", `${query}&c=x#{query}`],
      ["c", "apps"],
    ]);
  });
  fc.assert(property, { seed: 1 });
});

test("a Settings page is an action, and an app's link goes only to that app", () => {
  expect(intentForLink("settings.wifi", {})).toEqual({ action: "android.settings.WIFI_SETTINGS" });
  expect(intentForLink("telegram.chat", { name: "a" })).toEqual({
    url: "tg://resolve?domain=a",
    package: "org.telegram.messenger",
  });
});

test.each([{}, { q: "a" }, { query: "a", more: "b" }])(
  "the parameters %j are refused with the right ones",
  (params) => {
    expect(() => intentForLink("maps.search", params)).toThrow("maps.search(query)");
  },
);

test("only installed apps' links are listed, with the unverified ones marked", () => {
  const links = linksOf(["com.google.android.youtube"]).filter((link) => !link.startsWith("settings."));
  expect(links).toEqual(["youtube.video(id)", "youtube.search(query) unverified"]);
});

test.each(["JavaScript:alert(1)", "intent:#Intent;end", "content://sms", "example.com", "https://a\nb"])(
  "%j is refused",
  (url) => {
    expect(() => intentForUrl(url)).toThrow(/never opens|not a complete address/);
  },
);
