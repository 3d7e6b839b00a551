import type { Adb } from "@yume-chan/adb";
import { propertyCommand } from "../../android/properties.ts";
import { firstApiWithReader } from "../../android/tree/reader.ts";
import { ignoreErrors } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { createError } from "../../core/messages/errors.ts";
import type { Screen } from "../phone.ts";
import type { SettingOverrides } from "../setting-overrides.ts";
import type { Shell } from "../shell.ts";
import { DumpReader } from "./dump-reader.ts";
import { treeReaderRelease } from "./release.ts";
import { ResidentReader } from "./resident-reader.ts";
import { TreeReader, type ReaderProof } from "./tree-reader.ts";

/** The builds of Android on which the resident reader has agreed with a dump. */
export interface ProvenBuilds {
  has(build: string): Promise<boolean>;
  add(build: string): Promise<void>;
}

export interface TreeDeps {
  adb: Adb;
  shell: Shell;
  screen: Screen;
  settings: Pick<SettingOverrides, "keepRotationLock">;
  apiLevel: number | null;
  provenBuilds: ProvenBuilds;
  clock: Clock;
}

export function createTreeReader(deps: TreeDeps, connection: AbortSignal): TreeReader {
  const { adb, shell, screen, settings, apiLevel, clock } = deps;
  return new TreeReader({
    start: (onToast, signal) =>
      ResidentReader.start({ adb, shell, connection, onToast }, AbortSignal.any([signal, connection])),
    unsupported: (apiLevel ?? 0) >= firstApiWithReader ? undefined : createError("tree.readerTooOld"),
    dumps: new DumpReader(shell, clock, connection, (dump) => settings.keepRotationLock(dump, connection)),
    proof: proofFor(deps, connection),
    screen,
    clock,
  });
}

/** An update of Android or of the reader needs a new proof. Without storage, each connection does. */
function proofFor({ shell, provenBuilds }: TreeDeps, connection: AbortSignal): ReaderProof {
  const readBuild = async (): Promise<string> => {
    const fingerprint = (await shell.text(propertyCommand("ro.build.fingerprint"), connection)).trim();
    if (!fingerprint.includes("/")) throw new Error("The build has no fingerprint");
    return `${fingerprint} ${treeReaderRelease.sha256.slice(0, 12)}`;
  };
  return {
    has: () =>
      readBuild()
        .then((build) => provenBuilds.has(build))
        .catch(() => false),
    save: () => ignoreErrors(async () => provenBuilds.add(await readBuild())),
  };
}
