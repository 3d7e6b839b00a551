import { allCommands } from "../commands/all-commands.ts";
import type { Profile } from "../profile.ts";
import { Shell } from "../shell/shell.ts";
import { Phone } from "../system/phone.ts";
import { run } from "./run-shell.ts";

/** A phone with its shell and no wire. Node has no canvas, so a screen needs `screen.ts` to be laid out. */
export function newPhone(profile: Partial<Profile> = {}) {
  const phone = new Phone("TEST0001");
  // These tests run in real time, so they wait for none of the phone's delays.
  phone.profile.update({ transitionMs: 0, commandDelaysMs: {}, dumpIdleLimitMs: 100, ...profile });
  const shell = new Shell(phone.files, allCommands(phone), phone.profile);
  const sh = (line: string, signal?: AbortSignal) => run(shell, line, signal);
  return { phone, shell, sh, out: async (line: string) => (await sh(line)).stdout };
}
