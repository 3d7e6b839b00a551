import fc from "fast-check";
import { expect, test } from "vitest";
import { memoryStorage } from "../agent/testing/link-catalog.ts";
import type { LinkFilter } from "../android/link-filters.ts";
import { LinkCatalog } from "./catalog.ts";

const app = "com.example.app";

async function learnFrom(urls: string[], filters: LinkFilter[] = []) {
  const storage = memoryStorage();
  const catalog = new LinkCatalog(storage);
  for (const url of urls) await (await catalog.learn(url, app, filters))("verified");
  return { catalog, storage, templates: (await storage.learned()).map(({ template }) => template) };
}

test.each([
  [
    "https://ada:pw@ada.tumblr.com:8080/post/7?b=1&a=2&ada#top",
    "https://{host}:{port}/{id}/{id2}?a={a}&b={b}",
  ],
  ["tel:+15551234", "tel:{address}"],
  ["mailto:ada@example.com?subject=Hi", "mailto:{address}?subject={subject}"],
  ["skype:ada?call", "skype:{id}"],
  ["app://x?user[42]=on&15551234=1&id=7", "app://{host}?id={id}"],
  ["spotify:album:4aawyAB9:extra", "spotify:album:{id}:{id2}"],
  ["bilibili://video/BV17x/", "bilibili://video/{id}/"],
])("%s, opened once, is learned as %s", async (url, template) => {
  expect((await learnFrom([url])).templates).toEqual([template]);
});

test("the app's own filters name hosts and path words, each in its place", async () => {
  const filters = [
    { scheme: "https", hosts: [".tumblr.com"], paths: ["/post/.*", "/.*/likes"] },
    { scheme: "shop", hosts: ["product"], paths: [] },
  ];
  const urls = ["https://ada.tumblr.com/post/post", "https://www.tumblr.com/ada/likes", "shop://product/tea"];
  expect((await learnFrom(urls, filters)).templates).toEqual([
    "https://{subdomain}.tumblr.com/post/{id}",
    "https://www.tumblr.com/{id}/likes",
    "shop://product/{id}",
  ]);
});

test.each([
  ["app://items/1 app://items/2", "app://items/{id}"],
  ["app://search?q=a app://search?q=b", "app://search?q={q}"],
  ["https://example.com/products/1 https://example.com/products/2", "https://example.com/products/{id}"],
  ["app://items/1 app://items/1#again", "app://{host}/{id}"],
  ["shop://ada/1 shop://ada/2", "shop://{host}/{id}"],
  ["app://feed/ada/1 app://feed/ada/2", "app://feed/{id}/{id2}"],
  ["https://t.example/view/ada/1 https://t.example/view/ada/2", "https://t.example/view/{id}/{id2}"],
  ["app://user/ada/1 app://user/ada/2", "app://user/{id}/{id2}"],
  ["app://ada/status/1 app://ada/status/2", "app://{host}/status/{id}"],
  ["app://ada/1?from=ada app://ada/2?from=ada", "app://{host}/{id}?from={from}"],
  ["app://ada.lovelace/1 app://ada.lovelace/2", "app://{host}/{id}"],
  ["app://product/tea?ref=a app://product/tea?ref=b", "app://product/{id}?ref={ref}"],
  ["https://t.example/ada/1 https://t.example/ada/2", "https://t.example/{id}/{id2}"],
  ["https://ada.blog.co.uk/post/1 https://ada.blog.co.uk/post/2", "https://{subdomain}.blog.co.uk/post/{id}"],
  ["http://10.0.0.7/item/1 http://10.0.0.7/item/2", "http://{host}/item/{id}"],
])("%s are counted together as %s", async (urls, template) => {
  const { storage } = await learnFrom(urls.split(" "));
  expect(await storage.learned()).toMatchObject([{ template, verified: 2, unknown: 0 }]);
});

test("a stored template outlives its evidence, and a forgotten one takes its evidence along", async () => {
  const { catalog, storage } = await learnFrom(["app://items/1", "app://items/2"]);
  await (
    await new LinkCatalog(storage).learn("app://items/3", app, [])
  )("hijacked");
  const [learned] = await storage.learned();
  expect(learned).toMatchObject({ template: "app://items/{id}", verified: 2, hijacked: 1 });
  await catalog.forget(learned!.id);
  await catalog.learn("app://items/4", app, []);
  expect(await storage.learned()).toMatchObject([{ template: "app://{host}/{id}", unknown: 1 }]);
});

/** Links as apps have them. `$` is one person, who recurs, and each `*` is any value. */
const forms = `
  shop://product/* shop://search?q=*&page=* shop://user/$/* shop://$/status/* shop://item/*?*#* shop://$:*@inbox/*
  https://$.tumblr.com/post/* https://example.com/$/* https://example.com/$?tab=* https://example.com/u/$/*?*=
  https://$:*@example.com/a;jsessionid=*/*.html https://example.com/#/user/$?token=* tel:* sms:$?body=* geo:*,*?q=*
  shop://$/* shop://feed/$/* shop:$:* https://example.com/view/$/*
  mailto:$@example.com?subject=* spotify:user:$:playlist:* vnd.youtube:* google.navigation:q=* sip:$:*@example.com
`
  .trim()
  .split(/\s+/);

// The mark lets a value be found wherever it ends up. With it, a value of plain letters still looks like a route's word.
const value = fc
  .oneof(fc.stringMatching(/^[a-z]{0,8}$/), fc.stringMatching(/^\d{7,12}$/), fc.string({ unit: "grapheme" }))
  .map((text) => `zq${encodeURIComponent(text)}`);

test("nothing that is stored holds an input value", async () => {
  const openings = fc.array(
    fc.tuple(fc.constantFrom(...forms), fc.array(fc.infiniteStream(value), { minLength: 1, maxLength: 3 })),
    { minLength: 1 },
  );
  const filters = [{ scheme: "shop", hosts: ["product", "search"], paths: ["/.*"] }];
  const property = fc.asyncProperty(value, openings, async (person, links) => {
    const urls = links.flatMap(([form, repeats]) =>
      repeats.map((values) => form.replace(/[$*]/g, (slot) => (slot === "$" ? person : values.next().value))),
    );
    const learned = await (await learnFrom(urls, filters)).storage.learned();
    expect(learned.reduce((sum, { verified }) => sum + verified, 0)).toBe(urls.length);
    for (const { id, ...rest } of learned) {
      expect(JSON.stringify(rest)).not.toMatch(/zq|\d{7}|%|#|@/);
      expect(id).toMatch(/^learned\.\w{1,7}$/);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
