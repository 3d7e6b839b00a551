import { readFileSync } from "node:fs";
import { join } from "node:path";
import { corpusFolder, missingCorpus } from "../../../e2e/support/needs.ts";

/** The captures that a folder's manifest lists, read in place. None when the corpus is missing. */
export function capturesIn(folder: "shell" | "hierarchy") {
  if (missingCorpus()) return [];
  const read = (file: string) => readFileSync(join(corpusFolder, folder, file));
  const files: {
    file: string;
    command?: string;
    screenshot?: { size: number[] };
    expect: Record<string, unknown>;
  }[] = JSON.parse(read("manifest.json").toString()).files;
  return files.map(({ expect: labels, ...entry }) => {
    const bytes = new Uint8Array(read(entry.file));
    return { ...entry, labels, bytes, text: new TextDecoder().decode(bytes) };
  });
}
