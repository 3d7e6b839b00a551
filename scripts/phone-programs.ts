import { ensureScrcpyServer } from "./scrcpy-server.ts";
import { ensureTreeReader } from "./tree-reader.ts";

/** Vite's aliases for the two programs that run on the phone. */
export async function phoneProgramAliases(): Promise<{ find: RegExp; replacement: string }[]> {
  return [
    { find: /^scrcpy-server\.bin/, replacement: await ensureScrcpyServer() },
    { find: /^tree-reader\.bin/, replacement: ensureTreeReader() },
  ];
}
