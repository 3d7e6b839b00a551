import { expect, test } from "vitest";
import { missingCorpus } from "../../../e2e/support/needs.ts";
import { shorten } from "../../core/messages/template.ts";
import { capturesIn } from "../testing/corpus.ts";
import { listElements } from "./elements.ts";
import { flatten, parseHierarchy } from "./hierarchy.ts";
import { maxWordsLength } from "./parts.ts";

const captures = capturesIn("hierarchy");

function commonest(values: string[]) {
  const count = (value: string) => values.filter((other) => other === value).length;
  return [...new Set(values)].sort((a, b) => count(b) - count(a))[0] ?? null;
}

test("the corpus has trees", (context) => {
  context.skip(missingCorpus() !== "", missingCorpus());
  expect(captures.length).toBeGreaterThan(0);
});

for (const { file, text, labels, screenshot } of captures) {
  test(`${file} gives its labels`, () => {
    const { targets, ...facts } = labels;
    const hierarchy = parseHierarchy(text);
    const nodes = flatten(hierarchy.roots);
    expect({
      node_count: nodes.length,
      root_count: hierarchy.roots.length,
      package: commonest(
        nodes.map((node) => node.package).filter((name) => name && name !== "com.android.systemui"),
      ),
      rotation: hierarchy.rotation,
      first_root_bounds: hierarchy.roots[0]?.bounds,
      clickable_count: nodes.filter((node) => node.clickable).length,
      password_count: nodes.filter((node) => node.password).length,
    }).toStrictEqual(facts);

    const [width = 4000, height = 4000] = screenshot?.size ?? [];
    const { elements, cut } = listElements(hierarchy, { width, height });
    expect(cut).toBe(false);
    for (const { label, bounds } of targets as { label: string; bounds: number[] }[]) {
      const there = elements.filter(
        (element) => String(element.bounds) === String(bounds) && element.enabled && element.role !== "text",
      );
      expect(there.map((element) => element.label)).toContain(shorten(label, maxWordsLength));
    }
  });
}
