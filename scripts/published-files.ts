import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Files at the repository's root that the Agents page links to. */
const publishedNames = ["SKILL.md", "tapline.d.ts"];

const read = (name: string): Buffer => readFileSync(new URL(`../${name}`, import.meta.url));

export function publishedFiles(): Plugin {
  return {
    name: "tapline:published-files",
    // The development server would compile the types away.
    configureServer({ middlewares }) {
      for (const name of publishedNames)
        middlewares.use(`/${name}`, (_, response) => response.end(read(name)));
    },
    generateBundle() {
      for (const name of publishedNames) this.emitFile({ type: "asset", fileName: name, source: read(name) });
    },
  };
}
