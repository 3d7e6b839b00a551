import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";

/**
 * Gives import cycles among the TypeScript files under a folder, each as a list of files that ends with its first.
 * Type imports, re-exports and `import()` count. The list is empty only when there is no cycle.
 */
export function findImportCycles(folder: string): string[][] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const unvisited = new Set(names.filter((name) => /\.tsx?$/.test(name)).map((name) => join(folder, name)));
  const cycles: string[][] = [];

  function visit(file: string, path: string[]): void {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file]);
    if (!unvisited.delete(file)) return;
    for (const imported of importsOf(file)) visit(imported, [...path, file]);
  }

  for (const file of [...unvisited].sort()) visit(file, []);
  return cycles;
}

function importsOf(file: string): Set<string> {
  const names = ts.preProcessFile(readFileSync(file, "utf8")).importedFiles.map(({ fileName }) => fileName);
  return new Set(names.filter((name) => name.startsWith(".")).map((name) => join(dirname(file), name)));
}
