import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const run = promisify(execFile);
const cacheFolder = fileURLToPath(new URL("../../.cache/jvm/", import.meta.url));
const stubsFolder = fileURLToPath(new URL("stubs/", import.meta.url));

/** The folder of the compiled stubs. */
export async function compiledStubs() {
  const names = (await readdir(stubsFolder, { recursive: true })).filter((name) => name.endsWith(".java"));
  const sources = names.sort().map((name) => join(stubsFolder, name));
  const contents = await Promise.all(sources.map((source) => readFile(source)));
  return cached("stubs", Buffer.concat(contents), async (output) => {
    const quickStart = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"];
    await run("javac", [...quickStart, "-encoding", "UTF-8", "-d", output, ...sources]);
  });
}

/** The path of a jar with the same code as this Android jar, in the JVM's bytecode. */
export function translatedJar(androidJar: Uint8Array) {
  return cached("translated.jar", androidJar, async (output) => {
    // enjarify reads an archive only if it is named .apk, and Debian installs it for the system's Python.
    await writeFile(`${output}.apk`, androidJar);
    const env = { PYTHON: "/usr/bin/python3", ...process.env };
    const { stdout } = await run("enjarify", ["--fast", "-o", output, `${output}.apk`], { env });
    if (!stdout.includes(" 0 classes had errors")) throw new Error(`enjarify failed: ${stdout}`);
  });
}

/** Builds aside and then renames, because two test workers may need the same thing at once. */
async function cached(name: string, input: Uint8Array, build: (output: string) => Promise<void>) {
  const path = join(cacheFolder, `${createHash("sha256").update(input).digest("hex")}-${name}`);
  if (existsSync(path)) return path;
  await mkdir(cacheFolder, { recursive: true });
  const folder = await mkdtemp(join(cacheFolder, "building-"));
  try {
    await build(join(folder, name));
    await rename(join(folder, name), path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    await rm(folder, { recursive: true });
  }
  return path;
}
