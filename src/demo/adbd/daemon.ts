import { LocalSockets } from "../io/socket.ts";
import type { ProfileStore } from "../profile.ts";
import type { Shell } from "../shell/shell.ts";
import type { SystemLog } from "../system/system-log.ts";
import { KeyRing } from "./key-ring.ts";

const adbdPid = 451;

/** Holds the state that all of adbd's connections share. */
export class Daemon {
  readonly keys = new KeyRing();
  /** These connections wait for the user to answer "Allow USB debugging?". */
  readonly prompts = new Set<object>();
  readonly profile: ProfileStore;
  readonly shell: Shell;
  readonly localSockets: LocalSockets;
  readonly #log: SystemLog | undefined;

  constructor(profile: ProfileStore, shell: Shell, localSockets = new LocalSockets(), log?: SystemLog) {
    this.profile = profile;
    this.shell = shell;
    this.localSockets = localSockets;
    this.#log = log;
  }

  /** Recent versions of adbd log each request, and so each whole command line. */
  logRequest(service: string): void {
    const text = `adbd service requested '${service}'`;
    this.#log?.add({ buffer: "main", pid: adbdPid, level: "I", tag: "adbd", text });
  }

  /** Android 9 raised the payload limit and stopped using checksums. */
  get protocol(): { version: number; maxPayload: number } {
    const { apiLevel } = this.profile.current;
    if (apiLevel >= 28) return { version: 0x01000001, maxPayload: 1024 * 1024 };
    return { version: 0x01000000, maxPayload: apiLevel >= 24 ? 256 * 1024 : 4096 };
  }

  get features(): string[] {
    const { apiLevel, shellV2 } = this.profile.current;
    return [
      ...(shellV2 ? ["shell_v2"] : []),
      ...(apiLevel >= 24 ? ["cmd"] : []),
      ...(apiLevel >= 26 ? ["stat_v2"] : []),
      ...(apiLevel >= 29 ? ["fixed_push_mkdir"] : []),
      ...(apiLevel >= 34 ? ["delayed_ack"] : []),
    ];
  }

  get banner(): string {
    const product = `ro.product.name=demo;ro.product.model=${this.profile.current.model};ro.product.device=demo`;
    return `device::${product};features=${this.features.join(",")}`;
  }
}
