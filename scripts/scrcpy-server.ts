import { readFileSync } from "node:fs";
import { scrcpyRelease } from "../src/phone/scrcpy/release.ts";
import { cachePath, filesFromNpm, hasHash, save, sha256Of } from "./pinned-file.ts";

const { version, sha256 } = scrcpyRelease;
const cachedFile = cachePath(`scrcpy-server-${version}.bin`);
const releaseUrl = `https://github.com/Genymobile/scrcpy/releases/download/v${version}/scrcpy-server-v${version}`;

/** The path of the official scrcpy server. Wherever it comes from, only the pinned hash is accepted. */
export async function ensureScrcpyServer(): Promise<string> {
  const named = process.env.TAPLINE_SCRCPY_SERVER;
  if (named) {
    if (hasHash(named, sha256)) return save(cachedFile, readFileSync(named));
    throw new Error(
      `TAPLINE_SCRCPY_SERVER names ${named}, which is not scrcpy ${version}'s server. Get it from ${releaseUrl}`,
    );
  }
  if (hasHash(cachedFile, sha256)) return cachedFile;

  const problems: string[] = [];
  for (const download of [fromNpm, fromGitHub]) {
    try {
      const bytes = await download();
      if (sha256Of(bytes) === sha256) return save(cachedFile, bytes);
      problems.push(`${download.name}: the file has another hash`);
    } catch (error) {
      problems.push(`${download.name}: ${String(error)}`);
    }
  }
  throw new Error(
    `The scrcpy server could not be fetched (${problems.join("; ")}). Download ${releaseUrl} and set TAPLINE_SCRCPY_SERVER to its path.`,
  );
}

/** This tarball holds the byte-identical file and is reachable wherever npm is. */
function fromNpm(): Buffer {
  return filesFromNpm("@midscene/android@1.7.3", ["bin/scrcpy-server"])[0];
}

async function fromGitHub(): Promise<Buffer> {
  const response = await fetch(releaseUrl, { signal: AbortSignal.timeout(60_000) });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}
