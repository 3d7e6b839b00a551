import envPaths from "env-paths";
import { rmSync } from "node:fs";
import { access, constants, mkdir, mkdtemp, readdir, rm } from "node:fs/promises";
import { hostname, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { lock } from "proper-lockfile";
import { ignoreErrors } from "../../core/async/abort.ts";
import { describeError } from "../../core/messages/errors.ts";
import { say } from "../messages/say.ts";
import { tell } from "../terminal.ts";

export interface Profile {
  folder: string;
  release: () => unknown;
}

const chosenHome = process.env.TAPLINE_HOME ?? "";

/** Where the command keeps its files. */
export const homeFolder = chosenHome ? resolve(chosenHome) : envPaths("tapline", { suffix: "" }).data;

/** A killed command's lock lasts this long. */
export const staleMs = 5000;

/** The command's own browser profile. Chrome cannot share one, so it may be taken; this then says why there is none. */
export async function claimProfile(): Promise<Profile | undefined> {
  const folder = join(homeFolder, "browser");
  try {
    // It holds screenshots of a phone, and may hold keys.
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.W_OK);
    // A computer that has slept finds its lock stale, which is no reason to end a run.
    const release = await lock(folder, { stale: staleMs, update: 1000, onCompromised: () => undefined });
    return { folder, release };
  } catch (error) {
    const isBusy = (error as NodeJS.ErrnoException).code === "ELOCKED";
    const detail = describeError(error);
    tell(isBusy ? say("browser.profileBusy") : say("browser.noHome", { detail }), "warning");
    return undefined;
  }
}

/** A process id follows it. Containers may share the folder, and do not share their ids. */
const temporaryPrefix = `tapline-${hostname()}-`;

/** A command that was killed outright has left its temporary profile, which holds screenshots of a phone. */
export async function removeAbandonedProfiles(parent = tmpdir()): Promise<void> {
  for (const name of await readdir(parent)) {
    const pid =
      name.startsWith(temporaryPrefix) && /^(\d+)-\w{6}$/.exec(name.slice(temporaryPrefix.length))?.[1];
    if (pid && hasEnded(Number(pid))) await ignoreErrors(() => rm(join(parent, name), { recursive: true }));
  }
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

export async function temporaryProfile(): Promise<Profile> {
  const folder = await mkdtemp(join(tmpdir(), `${temporaryPrefix}${process.pid}-`));
  const release = (): void => {
    process.off("exit", release);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  process.on("exit", release);
  return { folder, release };
}
