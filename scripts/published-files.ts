import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Files at the repository's root that the Agents page links to. */
const publishedNames = ["SKILL.md", "tapline.d.ts"];

export function publishedFiles(): Plugin {
  return {
    name: "tapline:published-files",
    generateBundle() {
      for (const fileName of publishedNames) {
        const source = readFileSync(new URL(`../${fileName}`, import.meta.url));
        this.emitFile({ type: "asset", fileName, source });
      }
    },
  };
}
