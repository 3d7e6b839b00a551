import { expect, test } from "vitest";
import { engineMessages } from "./engine-messages.ts";
import type { Catalogue } from "./language.ts";

type Module = Record<string, Catalogue | { english: Catalogue }>;

const englishFiles = import.meta.glob<Module>(["./english.ts", "./english-*.ts"], { eager: true });
const chineseFiles = import.meta.glob<Catalogue>(["./chinese.ts", "./chinese-*.ts"], {
  eager: true,
  import: "default",
});
const engineFiles = import.meta.glob<Catalogue>("./chinese-engine/*.ts", { eager: true, import: "default" });

function catalogueOf(module: Module): Catalogue {
  const [exported = {}] = Object.values(module);
  return typeof exported.english === "object" ? exported.english : (exported as Catalogue);
}

function placeholders(catalogue: Catalogue): Record<string, string[]> {
  return Object.fromEntries(
    Object.entries(catalogue).map(([key, text]) => [key, [...new Set(text.match(/\{\w+\}/g))].sort()]),
  );
}

test.each(Object.entries(englishFiles))("%s has its Chinese, with the same placeholders", (path, module) => {
  const english = placeholders(catalogueOf(module));
  expect(english).not.toEqual({});
  expect(placeholders(chineseFiles[path.replace("english", "chinese")] ?? {})).toEqual(english);
});

test("every fault and note has its Chinese, with the same placeholders", () => {
  const chinese = Object.fromEntries(Object.values(engineFiles).flatMap((table) => Object.entries(table)));
  expect(placeholders(chinese)).toEqual(placeholders(engineMessages));
});

test("no two catalogues have the same keys, since that is how a translation is found", () => {
  const keySets = Object.values(chineseFiles).map((catalogue) => Object.keys(catalogue).sort().join());
  expect(new Set(keySets).size).toBe(Object.keys(englishFiles).length);
});

test("Chinese is followed by full-width punctuation", () => {
  const texts = Object.values({ ...chineseFiles, ...engineFiles }).flatMap((table) => Object.values(table));
  expect(texts.filter((text) => /\p{Script=Han}[,;?!(]|\p{Script=Han}[.:]$/u.test(text))).toEqual([]);
});
