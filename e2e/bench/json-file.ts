import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";

/** Gives the function that writes the file of `--json`. One that cannot be written fails now, and not after the run. */
export async function openJsonFile(given: string | undefined): Promise<(value: object) => Promise<void>> {
  if (given === undefined) return () => Promise.resolve();
  // npm runs a script in the project's folder, wherever it was called from.
  const path = resolve(process.env.INIT_CWD ?? ".", given);
  await writeFile(path, "", { flag: "a" });
  return (value) => writeFile(path, `${JSON.stringify(value, null, 2)}\n`);
}
