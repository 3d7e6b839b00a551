import { unzipSync, zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { treeReaderRelease } from "../src/phone/tree/release.ts";
import { cachePath, filesFromNpm, hasHash, save, sha256Of } from "./pinned-file.ts";

const { captureVersion, captureSha256, sha256 } = treeReaderRelease;
const cachedFile = cachePath(`tree-reader-${sha256.slice(0, 12)}.bin`);
const licenceName = "LICENSE.agent-device";

/** The path of the tree reader's jar, which holds agent-device's tree capture, its licence and our launcher. */
export function ensureTreeReader(): string {
  if (hasHash(cachedFile, sha256)) return cachedFile;
  const [apk, licence] = filesFromNpm(`agent-device@${captureVersion}`, [
    `android/snapshot-helper/dist/agent-device-android-snapshot-helper-${captureVersion}.apk`,
    "LICENSE",
  ]);
  const capture = unzipSync(apk)["classes.dex"];
  if (!capture || sha256Of(capture) !== captureSha256)
    throw new Error(
      `agent-device ${captureVersion} from npm lacks the pinned classes.dex. Check your registry.`,
    );
  const launcher = readFileSync(new URL("../tree-reader/launcher.dex", import.meta.url));
  // A ZIP holds local times, so this date gives the same bytes in every time zone.
  const jar = zipSync(
    { "classes.dex": capture, "classes2.dex": launcher, [licenceName]: licence },
    { mtime: new Date(2000, 0, 1) },
  );
  if (sha256Of(jar) !== sha256)
    throw new Error(
      `The tree reader's SHA-256 is now ${sha256Of(jar)}. If you changed it, put that in src/phone/tree/release.ts and src/demo/commands/app-process.ts.`,
    );
  return save(cachedFile, jar);
}

export function treeCaptureLicence(): string {
  return new TextDecoder().decode(unzipSync(readFileSync(ensureTreeReader()))[licenceName]).trim();
}
