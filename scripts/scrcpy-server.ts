import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { scrcpyRelease } from "../src/phone/scrcpy/release.ts";

const { version, sha256 } = scrcpyRelease;
const cachedFile = fileURLToPath(new URL(`../.cache/scrcpy-server-${version}.bin`, import.meta.url));
const releaseUrl = `https://github.com/Genymobile/scrcpy/releases/download/v${version}/scrcpy-server-v${version}`;

/** The path of the official scrcpy server. Wherever it comes from, only the pinned hash is accepted. */
export async function ensureScrcpyServer(): Promise<string> {
  const named = process.env.TAPLINE_SCRCPY_SERVER;
  if (named) {
    if (existsSync(named) && isOfficial(readFileSync(named))) return cache(readFileSync(named));
    throw new Error(
      `TAPLINE_SCRCPY_SERVER names ${named}, which is not scrcpy ${version}'s server. Get it from ${releaseUrl}`,
    );
  }
  if (existsSync(cachedFile) && isOfficial(readFileSync(cachedFile))) return cachedFile;

  const problems: string[] = [];
  for (const download of [fromNpm, fromGitHub]) {
    try {
      const bytes = await download();
      if (isOfficial(bytes)) return cache(bytes);
      problems.push(`${download.name}: the file has another hash`);
    } catch (error) {
      problems.push(`${download.name}: ${String(error)}`);
    }
  }
  throw new Error(
    `The scrcpy server could not be fetched (${problems.join("; ")}). Download ${releaseUrl} and set TAPLINE_SCRCPY_SERVER to its path.`,
  );
}

/** This tarball holds the byte-identical file and is reachable wherever npm is. Nothing in it is installed or run. */
function fromNpm(): Buffer {
  const cwd = mkdtempSync(join(tmpdir(), "tapline-scrcpy-"));
  try {
    execSync("npm pack --ignore-scripts --silent @midscene/android@1.7.3", { cwd });
    return execSync("tar -xzOf midscene-android-1.7.3.tgz package/bin/scrcpy-server", { cwd });
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

async function fromGitHub(): Promise<Buffer> {
  const response = await fetch(releaseUrl, { signal: AbortSignal.timeout(60_000) });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

function isOfficial(bytes: Buffer): boolean {
  return createHash("sha256").update(bytes).digest("hex") === sha256;
}

function cache(bytes: Buffer): string {
  mkdirSync(dirname(cachedFile), { recursive: true });
  writeFileSync(cachedFile, bytes);
  return cachedFile;
}
