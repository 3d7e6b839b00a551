import { expect, test } from "vitest";
import type { Endpoint } from "../core/records/profile.ts";
import { ShownImages } from "./shown-images.ts";

/** Shows one screenshot at each step, and gives those that are kept at the last. */
function keptAfter(...changes: { baseUrl?: string; width?: number }[]) {
  const shown = new ShownImages();
  const steps: { before: { observationId: string } }[] = [];
  const kept = changes.map(({ baseUrl = "http://one", width = 400 }, at) => {
    const observationId = String(at);
    const image = { width, height: 800, dataUrl: `image ${at}` };
    const images = shown.next({ baseUrl } as Endpoint, steps, observationId, image);
    steps.push({ before: { observationId } });
    return [...images.values()];
  });
  return kept.at(-1);
}

test("four earlier screenshots are kept", () => {
  expect(keptAfter({}, {}, {}, {}, {}, {}, {})).toEqual([2, 3, 4, 5, 6].map((at) => `image ${at}`));
});

test.each([{ baseUrl: "http://two" }, { width: 1600 }])(
  "none is kept from before a change to %j",
  (change) => {
    expect(keptAfter({}, {}, change, change)).toEqual(["image 2", "image 3"]);
  },
);
