import { expect, test } from "vitest";
import { findings } from "../../core/messages/findings.ts";
import { errorMessages } from "../../core/messages/error-messages.ts";
import { notes } from "../../core/messages/notes.ts";
import { chinese } from "./chinese.ts";
import { english } from "./english.ts";
import type { Catalogue } from "./translation.ts";
import { wording } from "./wording.ts";

function placeholders(catalogue: Catalogue) {
  return Object.fromEntries(
    Object.entries(catalogue).map(([key, text]) => [key, [...new Set(text.match(/\{\w+\}/g))].sort()]),
  );
}

function templates(table: Record<string, readonly [string, string]>) {
  return Object.fromEntries(Object.entries(table).map(([key, [, text]]) => [key, text]));
}

test.each([
  ["page", english],
  ["messages", { ...templates(errorMessages), ...notes, ...wording.messages }],
  ["findings", { ...templates(findings), ...wording.findings }],
] as const)("the Chinese of the %s has the same keys and placeholders as the English", (part, source) => {
  expect(source).not.toEqual({});
  expect(placeholders(chinese[part])).toEqual(placeholders(source));
});

test("every area is in the catalogue, and no two areas share a key", () => {
  const areas = import.meta.glob<Record<string, Catalogue>>("./en/*.ts", { eager: true });
  const keys = Object.values(areas).flatMap((area) => Object.values(area).flatMap(Object.keys));
  expect(keys.sort()).toEqual(Object.keys(english).sort());
});

test("Chinese is followed by full-width punctuation", () => {
  const texts = [chinese.page, chinese.messages, chinese.findings].flatMap((table) => Object.values(table));
  expect(texts.filter((text) => /\p{Script=Han}[,;?!(]|\p{Script=Han}[.:]$/u.test(text))).toEqual([]);
});
