import { currentUserCommand, parseCurrentUser, parseUserInFront } from "../android/users.ts";
import { activitiesCommand } from "../android/windows.ts";
import { createError } from "../core/messages/errors.ts";
import type { Shell } from "./shell.ts";

/** It is never cached, because the person can switch users at any time. */
export async function readCurrentUser(shell: Shell, signal: AbortSignal): Promise<number | null> {
  return parseCurrentUser(await shell.text(currentUserCommand, signal));
}

/** The user whose copy of an app is to be stopped or erased. Throws when that is in doubt. */
export async function requireUser(shell: Shell, signal: AbortSignal): Promise<number> {
  const [user, inFront] = await Promise.all([
    readCurrentUser(shell, signal),
    shell.text(activitiesCommand, signal).then(parseUserInFront),
  ]);
  if (user === null) throw createError("app.unknownUser");
  if (inFront !== null && inFront !== user) throw createError("app.otherProfile");
  return user;
}
