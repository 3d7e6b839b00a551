import { linesOf, type Command } from "./command.ts";
import { parseFailure } from "./failure.ts";

export type SettingNamespace = "global" | "secure" | "system";

export function getSettingCommand(namespace: SettingNamespace, name: string): Command {
  return { argv: ["settings", "get", namespace, name] };
}

/** Null deletes the setting, which is how one that was never set is restored. */
export function setSettingCommand(namespace: SettingNamespace, name: string, value: string | null): Command {
  return {
    argv:
      value === null ? ["settings", "delete", namespace, name] : ["settings", "put", namespace, name, value],
  };
}

/** Null when it is not set or could not be read, so that an error's text is never restored as a value. */
export function parseSetting(text: string): string | null {
  if (parseFailure(text) !== null) return null;
  // On Android 5 and 6 the linker's warnings can surround the answer of any Java tool.
  const value = linesOf(text).find((line) => line !== "" && !line.startsWith("WARNING: linker")) ?? "";
  return value === "null" ? null : value;
}
