import { linesOf, type Command } from "./command.ts";
import { mainDisplayLines } from "./windows.ts";

/** From Android 7. Commands get the number, since `--user current` fails on some versions. */
export const currentUserCommand: Command = { argv: ["am", "get-current-user"] };

export function parseCurrentUser(text: string): number | null {
  const user = linesOf(text).find((line) => /^\d{1,5}$/.test(line));
  return user === undefined ? null : Number(user);
}

/** Whose activity is in front, from `dumpsys activity activities`. A work profile or a cloned app has its own user. */
export function parseUserInFront(text: string): number | null {
  const user = /(?:ResumedActivity|mFocusedActivity)[:=] ?ActivityRecord\{\w+ u(\d+) /.exec(
    mainDisplayLines(text).join("\n"),
  )?.[1];
  return user === undefined ? null : Number(user);
}

/** Null leaves it to the command, for a phone that is too old to say. */
export function userArguments(user: number | null): string[] {
  return user === null ? [] : ["--user", String(user)];
}
