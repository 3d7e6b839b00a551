import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findImportCycles } from "./import-cycles.ts";

function cyclesIn(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), "tapline-cycles-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return findImportCycles(folder).map((cycle) => cycle.map((file) => relative(folder, file)));
}

test.each([
  'import { a } from "../a.ts";',
  'import type { A } from "../a.ts";',
  'export * from "../a.ts";',
  'const load = () => import("../a.ts");',
])("a cycle through %s is found, without the files that only lead to it", (line) => {
  const files = { "0.ts": 'import "./a.ts";', "a.ts": 'import "./inner/b.tsx";', "inner/b.tsx": line };
  expect(cyclesIn(files)).toEqual([["a.ts", join("inner", "b.tsx"), "a.ts"]]);
});

test("a shared import, a package, a style sheet and a comment make no cycle", () => {
  expect(
    cyclesIn({
      "a.ts": 'import "./b.ts"; import "./c.ts"; import "./a.css";',
      "b.ts": 'import "./c.ts"; import "a.ts";',
      "c.ts": '// import "./a.ts";',
    }),
  ).toEqual([]);
});
