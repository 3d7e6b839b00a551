import type { Adb } from "@yume-chan/adb";
import * as v from "valibot";
import { listFolderCommand, readFileCommand, removeFileCommand } from "../android/files.ts";
import { parseRunningProcess, processStatusCommand, waitingProcessCommand } from "../android/processes.ts";
import { deferred, ignoreErrors, withDeadline } from "../core/async/abort.ts";
import type { OriginalSettings } from "../core/device.ts";
import { parseJson } from "../core/json-value.ts";
import { createError } from "../core/messages/errors.ts";
import { pushFile } from "./push-file.ts";
import type { Shell } from "./shell.ts";

export type Setting = keyof OriginalSettings;

/** The old values of settings that are still to be put back. */
export interface SettingsBackup {
  readonly originals: OriginalSettings;
  forget(setting: Setting): Promise<void>;
}

/** What the browser's profile knows of one phone's changed settings. */
export interface ProfileRecord {
  /** The names of the files that its connections wrote, each with whether that connection has ended. */
  files(): Promise<Map<string, boolean>>;
  addFile(name: string): Promise<void>;
  removeFile(name: string): Promise<void>;
  /** Earlier releases kept the old values in the browser. */
  earlierBackup(): Promise<SettingsBackup | undefined>;
}

/** Only a shell can write here, and it outlasts a restart. Later releases must read these files, so the names stay. */
const folder = "/data/local/tmp";
const namePattern = /^tapline-original-((\d+)-\d+)-(\w+)$/;
const startLimitMs = 3000;

const numberOrUnset = v.nullable(v.pipe(v.string(), v.digits()));
const originalsSchema = v.object({
  stayOn: v.exactOptional(numberOrUnset),
  userRotation: v.exactOptional(numberOrUnset),
  keyboard: v.exactOptional(
    v.object({
      id: v.pipe(v.string(), v.regex(/^[\w.]+\/[\p{L}\d_.$]+$/u)),
      disableAdbKeyboard: v.boolean(),
    }),
  ),
  realLocation: v.exactOptional(v.literal(true)),
} satisfies Record<Setting, unknown>);

/**
 * Keeps the old values on the phone, where a connection from any browser finds them. Each has a file of its own, since
 * a push that is cut short destroys the file. Its name holds a process that lasts as long as this connection.
 */
export class SettingsFiles implements SettingsBackup {
  originals: OriginalSettings = {};
  readonly #adb: Adb;
  readonly #shell: Shell;
  readonly #profile: ProfileRecord;
  readonly #connection: AbortSignal;
  readonly #process: Promise<string>;
  readonly #written = new Set<Setting>();

  constructor(adb: Adb, shell: Shell, profile: ProfileRecord, connection: AbortSignal) {
    this.#adb = adb;
    this.#shell = shell;
    this.#profile = profile;
    this.#connection = connection;
    // Without one the files are still written, and other profiles take their connection for ended.
    this.#process = this.#startProcess().catch(
      () => `0-${crypto.getRandomValues(new Uint32Array(1)).join()}`,
    );
  }

  /** Call it before the change. A value that is already kept stays. */
  async keep<Name extends Setting>(setting: Name, value: Required<OriginalSettings>[Name]): Promise<void> {
    if (this.#written.has(setting)) return;
    this.originals = { [setting]: value, ...this.originals };
    const content = new Blob([JSON.stringify(this.originals[setting])]);
    const name = await this.#nameFor(setting);
    await ignoreErrors(() => this.#profile.addFile(name));
    await pushFile(this.#adb, content, `${folder}/${name}`, this.#connection);
    if (setting in this.originals) this.#written.add(setting);
  }

  async forget(setting: Setting): Promise<void> {
    if (!(setting in this.originals)) return;
    const { [setting]: _forgotten, ...rest } = this.originals;
    this.originals = rest;
    this.#written.delete(setting);
    await this.#remove(await this.#nameFor(setting));
  }

  /** What connections that have ended did not put back. One that cannot be read now is left for the next look. */
  async leftBehind(signal: AbortSignal): Promise<SettingsBackup[]> {
    const [listing, known] = await Promise.all([
      this.#shell.text(listFolderCommand(folder), signal),
      this.#profile.files().catch(() => new Map<string, boolean>()),
    ]);
    const names = new Set([...listing.split(/\s+/), ...known.keys()]);
    const found = await Promise.allSettled([
      this.#profile.earlierBackup(),
      ...[...names].map((name) => this.#readIfLeft(name, known.get(name), signal)),
    ]);
    return found.flatMap((each) => (each.status === "fulfilled" ? (each.value ?? []) : []));
  }

  async #readIfLeft(
    name: string,
    hasEnded: boolean | undefined,
    signal: AbortSignal,
  ): Promise<SettingsBackup | undefined> {
    const [, writer, pid = "", setting = ""] = namePattern.exec(name) ?? [];
    if (!Object.hasOwn(originalsSchema.entries, setting) || writer === (await this.#process)) return;
    // The profile knows better: after Wi-Fi has dropped, the phone keeps a dead connection's processes for a while.
    hasEnded ??= parseRunningProcess(await this.#shell.text(processStatusCommand(pid), signal)) !== writer;
    if (!hasEnded) return;
    const { text, exitCode } = await this.#shell.run(readFileCommand(`${folder}/${name}`), signal);
    if (exitCode !== 0 && !text.includes("No such file")) return;
    const parsed = v.safeParse(originalsSchema, { [setting]: parseJson(text) });
    const forget = (): Promise<void> => this.#remove(name);
    if (parsed.success) return { originals: parsed.output, forget };
    await forget();
    return undefined;
  }

  async #nameFor(setting: Setting): Promise<string> {
    return `tapline-original-${await this.#process}-${setting}`;
  }

  async #remove(name: string): Promise<void> {
    await this.#shell.run(removeFileCommand(`${folder}/${name}`), this.#connection);
    await ignoreErrors(() => this.#profile.removeFile(name));
  }

  async #startProcess(): Promise<string> {
    const status = deferred<string>();
    const failed = (): Error => createError("shell.truncated", { program: "cat" });
    const line = await withDeadline(startLimitMs, failed, this.#connection, () =>
      Promise.race([
        status.promise,
        this.#shell.follow(waitingProcessCommand, status.resolve, this.#connection),
      ]),
    );
    const running = parseRunningProcess(line ?? "");
    if (running === undefined) throw failed();
    return running;
  }
}
