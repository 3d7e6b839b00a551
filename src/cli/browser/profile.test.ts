import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { removeAbandonedProfiles, temporaryProfile } from "./profile.ts";

test("only the temporary profile of a command that has ended on this computer is removed", async () => {
  const parent = mkdtempSync(join(tmpdir(), "profiles-"));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  const live = await temporaryProfile();
  live.release();
  const { pid } = spawnSync(process.execPath, ["--version"]);
  const abandoned = basename(live.folder).replace(`-${process.pid}-`, `-${pid}-`);
  const kept = [basename(live.folder), abandoned.replace(hostname(), "elsewhere"), "tapline-notes"];
  for (const name of [abandoned, ...kept]) mkdirSync(join(parent, name, "Default"), { recursive: true });
  await removeAbandonedProfiles(parent);
  expect(readdirSync(parent).sort()).toEqual(kept.sort());
});
