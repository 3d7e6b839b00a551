import fc from "fast-check";
import { expect, test } from "vitest";
import { intentForLink, intentForUrl } from "./intents.ts";
import { readOwnLink } from "./own-link.ts";
import { registry } from "./registry.ts";

const open = (id: string, params: Record<string, string>) =>
  intentForLink(
    registry.find((link) => link.id === id)!,
    params,
  );

test("there are at least 50 destinations, each with an id of its own", () => {
  expect(registry.length).toBeGreaterThanOrEqual(50);
  expect(new Set(registry.map(({ id }) => id)).size).toBe(registry.length);
});

test("any value stays one value of the link", () => {
  const property = fc.property(fc.string({ unit: "grapheme" }), (query) => {
    const { url = "" } = open("play.search", { query: `${query}&c=x#{query}` });
    expect([...new URL(url).searchParams]).toEqual([
      ["q", `${query}&c=x#{query}`],
      ["c", "apps"],
    ]);
  });
  fc.assert(property, { seed: 1 });
});

test("a Settings page is an action, and an app's link goes only to that app", () => {
  expect(open("settings.wifi", {})).toEqual({ action: "android.settings.WIFI_SETTINGS" });
  expect(open("telegram.chat", { name: "a" })).toEqual({
    url: "tg://resolve?domain=a",
    package: "org.telegram.messenger",
  });
});

test.each([{}, { q: "a" }, { query: "a", more: "b" }])(
  "the parameters %j are refused with the right ones",
  (params) => {
    expect(() => open("maps.search", params)).toThrow("maps.search(query)");
  },
);

test.each(["", ".", ".."])("%j cannot stand in a path", (id) => {
  expect(() => open("bilibili.video", { id })).toThrow("cannot be empty or only dots");
});

test.each(["JavaScript:alert(1)", "intent:#Intent;end", "content://sms", "example.com", "https://a\nb"])(
  "%j is refused",
  (url) => {
    expect(() => intentForUrl(url)).toThrow(/never opens|not a complete address/);
  },
);

const typed = { id: "shop.search", package: "com.example.shop", template: "SHOP://search?q={q}", action: "" };

test("an own link is stored without its empty fields, and every curated one would pass as one", () => {
  expect(readOwnLink(typed)).toStrictEqual({
    id: "shop.search",
    package: "com.example.shop",
    template: "shop://search?q={q}",
  });
  for (const { package: app, template = "", action = "" } of registry)
    expect(readOwnLink({ id: "copy", package: app, template, action }).package).toBe(app);
});

test.each([
  [{ id: "my link" }, "Begin the id"],
  [{ id: "settings.wifi" }, "kept for"],
  [{ id: "learned.abc" }, "kept for"],
  [{ package: "-n x" }, "not a package"],
  [{ template: "" }, "Give a URL template"],
  [{ template: "{scheme}://a" }, "cannot stand in the scheme"],
  [{ template: "java{x}:alert(1)" }, "cannot stand in the scheme"],
  [{ template: "Intent:#Intent;end" }, "never opens"],
  [{ template: "shop://a/{b" }, "each placeholder"],
  [{ template: "shop://a/{}" }, "each placeholder"],
  [{ template: "shop://a b" }, "cannot hold spaces"],
  [{ action: "--es a b" }, "not an intent action"],
])("an own link with %j is refused", (change, message) => {
  expect(() => readOwnLink({ ...typed, ...change })).toThrow(message);
});
