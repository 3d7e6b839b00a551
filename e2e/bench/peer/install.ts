import { execFile } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";

/** Before changing it, read what the new version connects to. */
export const midsceneVersion = "1.7.3";

/** Installs Midscene's Android package into an empty folder, and gives the path of its module. */
export async function installMidscene(folder: string, adbPort: number): Promise<string> {
  await writeFile(join(folder, "package.json"), '{ "private": true }');
  // Without its optional copy of ffmpeg, Midscene uses the one on PATH.
  const flags = ["--ignore-scripts", "--omit=optional", "--no-audit", "--no-fund", "--prefix", folder];
  await promisify(execFile)("npm", ["install", ...flags, `@midscene/android@${midsceneVersion}`], {
    cwd: folder,
    timeout: 120_000,
  });
  const entry = join(folder, "node_modules/@midscene/android/dist/es/index.mjs");
  // Its scrcpy mode has no option for either: it would use the person's own adb server, and listen to the LAN.
  await replaceOnce(entry, "port: 5037", `port: ${adbPort}`);
  const connector = join(folder, "node_modules/@yume-chan/adb-server-node-tcp/esm/index.js");
  await replaceOnce(connector, "server.listen();", 'server.listen(0, "127.0.0.1");');
  return entry;
}

async function replaceOnce(file: string, old: string, replacement: string): Promise<void> {
  const parts = (await readFile(file, "utf8")).split(old);
  if (parts.length !== 2) throw new Error(`${file} should have "${old}" once, so it was not run.`);
  await writeFile(file, parts.join(replacement));
}
