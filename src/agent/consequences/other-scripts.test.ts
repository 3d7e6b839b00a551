import { beforeEach, expect, test, vi } from "vitest";
import { dump, node } from "../../android/testing/samples.ts";
import { parseHierarchy } from "../../android/tree/hierarchy.ts";
import { systemClock } from "../../core/clock.ts";
import type { Passage } from "../gate.ts";
import type { Exposure } from "../inspect.ts";
import { inOtherScripts } from "./languages/other-scripts.ts";
import { phrasesOf } from "./phrases.ts";
import { hasOtherScript } from "./vocabulary.ts";

test("every phrase that loads on demand has a letter that makes it load", () => {
  const lists = inOtherScripts.flatMap(({ acts, describes, ...rest }) =>
    [acts, describes, rest].flatMap((table) => Object.values<string>(table)),
  );
  const phrases = lists.flatMap((list) => phrasesOf(list)).filter(Boolean);
  expect(phrases.length).toBeGreaterThan(500);
  expect(phrases.filter((phrase) => !hasOtherScript(phrase))).toEqual([]);
  expect(hasOtherScript("Löschen · 4,99 € 🎉")).toBe(false);
});

// Each case meets a gate that has loaded none of them.
beforeEach(() => void vi.resetModules());

const size = { width: 100, height: 100 };
const touch: Exposure = { kind: "touch", at: { x: 5, y: 5, within: size } };

test.each([
  ["a button", touch, "立即支付", "", "pay"],
  ["a button in half-width kana", touch, "ｱﾝｲﾝｽﾄｰﾙ", "", "settings"],
  ["a declared effect", touch, "Next", "Удалить", "delete"],
  ["an encoded link", { kind: "link", url: `app://host/${encodeURIComponent("删除")}` }, "", "", "delete"],
] as const)(
  "the gate knows %s the first time that it meets one",
  async (_, exposure, text, effect, expected) => {
    const { Gate, Cautions } = await import("../gate.ts");
    const rules = { allowed: [], everyStep: false, askUnchecked: false, treeWaitMs: 0 };
    const tree = parseHierarchy(dump(node({ clickable: true, text })));
    const state = { package: "com.example", activity: null, size };
    const sight = { state, facts: state, tree: { within: () => tree } };
    const passage = { move: { exposure }, sight, effect, isFirst: true, isLast: true } as unknown as Passage;
    const { question } = await new Gate(rules, new Cautions(), systemClock).assess(
      passage,
      new AbortController().signal,
    );
    expect(question?.classes).toContain(expected);
  },
);
