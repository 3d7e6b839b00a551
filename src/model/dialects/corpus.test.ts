import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { corpusFolder, missingCorpus } from "../../../e2e/support/needs.ts";
import { actionIn, normalized, yFirst, type DialectName } from "./testing/replies.ts";

const dialectOf: Record<string, DialectName> = {
  "generic-json": "json",
  gemini: "json",
  doubao: "json",
  autoglm: "autoglm",
  "ui-tars": "ui-tars",
  qwen: "mobile-use",
  "gui-owl": "mobile-use",
  "mai-ui": "mobile-use",
  "glm-v": "glm-v",
};

test("every reply of the corpus gives its expected result", (context) => {
  const reason = missingCorpus();
  context.skip(reason !== "", reason);
  const cases = JSON.parse(readFileSync(`${corpusFolder}replies.json`, "utf8"));
  expect(cases.length).toBeGreaterThanOrEqual(40);
  for (const { id, family, reply, expect: expected } of cases) {
    expect(dialectOf, id).toHaveProperty([family]);
    const { type, ...fields } = expected.action ?? {};
    // The corpus does not record that AutoGLM's Type clears the field.
    const implied = family === "autoglm" && type === "type" ? { replace: true } : {};
    const found = actionIn(dialectOf[family]!, reply, family === "gemini" ? yFirst : normalized);
    expect.soft(found, id).toEqual(expected.reject ? "refused" : { action: type, ...implied, ...fields });
  }
});
