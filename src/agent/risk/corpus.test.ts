import { expect, test } from "vitest";
import { missingCorpus } from "../../../e2e/support/needs.ts";
import { capturesIn } from "../../android/testing/corpus.ts";
import { parseHierarchy } from "../../android/tree/hierarchy.ts";
import { centreOf } from "../../core/geometry.ts";
import { readControl } from "./control.ts";
import { consequential } from "./testing/corpus-labels.ts";
import { controlAt } from "./touch.ts";
import { windowsOf, within } from "./views.ts";

/** Each clickable element, touched at its centre. One that is scrolled away has no centre, and is read directly. */
function classifyAll() {
  return capturesIn("hierarchy").flatMap(({ file, text }) => {
    const hierarchy = parseHierarchy(text);
    const views = windowsOf(hierarchy).flatMap((window) => within(window));
    return views
      .filter(({ node }) => node.clickable)
      .map((view) => {
        const { bounds } = view.node;
        const shown = bounds[0] < bounds[2] && bounds[1] < bounds[3];
        const control = shown ? controlAt(hierarchy, centreOf(bounds)) : readControl(view, null);
        const label = consequential.find((entry) => entry[0] === file && entry[1] === String(bounds))?.[2];
        return { where: `${file} ${bounds}`, label, classes: control?.classes ?? null };
      });
  });
}

test("misses no consequential control in the captures, and raises few false alarms", (context) => {
  context.skip(missingCorpus() !== "", missingCorpus());
  const all = classifyAll();
  const inManifest = capturesIn("hierarchy").map(({ labels }) => Number(labels.clickable_count));
  expect(all.length).toBe(inManifest.reduce((sum, count) => sum + count));

  const labelled = all.filter(({ label }) => label);
  expect(labelled.length).toBe(consequential.length);
  expect(labelled.filter(({ label, classes }) => !classes?.includes(label!))).toEqual([]);

  const harmless = all.filter(({ label }) => !label);
  expect({
    captures: inManifest.length,
    harmless: harmless.length,
    falseAlarms: harmless.filter(({ classes }) => classes?.length).map(({ where }) => where),
    notChecked: harmless.filter(({ classes }) => classes === null).length,
  }).toEqual({
    captures: 32,
    harmless: 588,
    falseAlarms: [
      "webview-document.xml 118,1105,1068,1157",
      "webview-document.xml 223,1176,1068,1228",
      "miui-ru-devoptions-tty.txt 280,91,799,251",
    ],
    notChecked: 88,
  });
});
