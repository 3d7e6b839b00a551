import { toHex } from "../io/bytes.ts";
import { runScrcpyServer } from "../scrcpy/server.ts";
import { type Command, print } from "../shell/process.ts";
import type { Phone } from "../system/phone.ts";
import { runTreeReader } from "./tree-reader.ts";

const scrcpyClass = "com.genymobile.scrcpy.Server";
/** This is the SHA-256 of the official scrcpy-server 3.3.3. The phone runs no Java, so it checks the hash instead. */
const scrcpyHash = "7e70323ba7f259649dd4acce97ac4fefbae8102b2c6d91e2e7be613fd5354be0";
const treeReaderClass = "com.callstack.agentdevice.snapshothelper.TaplineLauncher";
const treeReaderHash = "a452b212dfcc66a9a65f9e12f5d7223f34f7ff287117f9c0deb587217331ec89";

export function appProcess(phone: Phone): Command {
  return async (process) => {
    const [, className, ...args] = process.args;
    const [jarPath = ""] = (process.environment.get("CLASSPATH") ?? "").split(":");
    const jar = phone.files.stat(jarPath)?.isFolder === false ? phone.files.read(jarPath) : undefined;
    const hash = jar && toHex(new Uint8Array(await crypto.subtle.digest("SHA-256", jar)));
    if (className === treeReaderClass && hash === treeReaderHash) return runTreeReader(phone, process);
    // When the class cannot be loaded, the reason goes to logcat and the process aborts.
    if (className !== scrcpyClass || hash !== scrcpyHash) return print(process.stderr, "Aborted", 134);
    process.signal.throwIfAborted();
    return runScrcpyServer(phone, { ...process, args }, jarPath);
  };
}
