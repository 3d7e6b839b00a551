import { toHex } from "../io/bytes.ts";
import { runScrcpyServer } from "../scrcpy/server.ts";
import { type Command, print } from "../shell/process.ts";
import type { Phone } from "../system/phone.ts";
import { runClipboardHelper } from "./clipboard-helper.ts";
import { runTreeReader } from "./tree-reader.ts";

const scrcpyClass = "com.genymobile.scrcpy.Server";
/** This is the SHA-256 of the official scrcpy-server 3.3.3. The phone runs no Java, so it checks the hash instead. */
const scrcpyHash = "7e70323ba7f259649dd4acce97ac4fefbae8102b2c6d91e2e7be613fd5354be0";
const treeReaderClass = "com.callstack.agentdevice.snapshothelper.TaplineLauncher";
const clipboardHelperClass = "com.callstack.agentdevice.snapshothelper.TaplineClipboard";
const treeReaderHash = "faa1ea15179a9605648837cc9a65a9b9d027da64c5ada831585163a430fa8ce3";

export function appProcess(phone: Phone): Command {
  return async (process) => {
    const [, className, ...args] = process.args;
    const paths = (process.environment.get("CLASSPATH") ?? "").split(":");
    const hashes = await Promise.all(paths.map((path) => hashOf(phone, path)));
    const jarPath = paths[hashes.indexOf(scrcpyHash)];
    const hasReader = hashes.includes(treeReaderHash);
    if (className === treeReaderClass && hasReader) return runTreeReader(phone, process);
    if (className === clipboardHelperClass && hasReader && jarPath) return runClipboardHelper(phone, process);
    // When the class cannot be loaded, the reason goes to logcat and the process aborts.
    if (className !== scrcpyClass || !jarPath) return print(process.stderr, "Aborted", 134);
    process.signal.throwIfAborted();
    return runScrcpyServer(phone, { ...process, args }, jarPath);
  };
}

async function hashOf({ files }: Phone, path: string): Promise<string | undefined> {
  if (files.stat(path)?.isFolder !== false) return undefined;
  return toHex(new Uint8Array(await crypto.subtle.digest("SHA-256", files.read(path))));
}
