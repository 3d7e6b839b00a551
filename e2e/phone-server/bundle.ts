import { fileURLToPath } from "node:url";
import { build } from "vite";

/** Bundles one entry point, given relative to this folder, into a module in memory. */
export async function bundle(entry: string, { minify = false } = {}): Promise<string> {
  const result = await build({
    configFile: false,
    root: fileURLToPath(new URL(".", import.meta.url)),
    publicDir: false,
    logLevel: "error",
    build: {
      write: false,
      minify,
      target: "esnext",
      lib: { entry: fileURLToPath(new URL(entry, import.meta.url)), formats: ["es"] },
    },
  });
  const [first] = [result].flat();
  if (!first || !("output" in first)) throw new Error(`Vite produced nothing for ${entry}.`);
  return first.output[0].code;
}
