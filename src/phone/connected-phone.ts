import type { Adb } from "@yume-chan/adb";
import {
  dateCommand,
  firstApiWithPaste,
  localeCommands,
  parseDate,
  parseLocale,
} from "../android/properties.ts";
import { shadePackage } from "../android/windows.ts";
import { abortable, ignoreErrors } from "../core/async/abort.ts";
import type { Clock } from "../core/async/clock.ts";
import { diagnostics } from "../core/async/diagnostic-log.ts";
import type { PersonInput } from "../core/device.ts";
import { Emitter, type Unsubscribe } from "../core/async/emitter.ts";
import { toCodedError, type CodedError } from "../core/messages/errors.ts";
import { orient, type Position } from "../core/geometry.ts";
import { prepareAdbKeyboard } from "./input/adb-keyboard.ts";
import type { ClipKeeper } from "./input/clip-keeper.ts";
import { installApk } from "./install-apk.ts";
import { ClipboardPaster } from "./input/clipboard-paster.ts";
import type { SettingOverrides } from "./setting-overrides.ts";
import type { CapturedScreen } from "./screen/captured-screen.ts";
import { mayBeUnderPreview } from "./input/clipboard-preview.ts";
import { CrashLog } from "./crash-log.ts";
import { AppPermissions } from "./app-permissions.ts";
import { DeviceControls } from "./device-controls.ts";
import { InstalledApps } from "./installed-apps.ts";
import { ManualInput } from "./input/manual-input.ts";
import { ManualClipboard } from "./input/manual-clipboard.ts";
import type { Crash, Input, Phone, PhoneState, Send, SendText, TextOutcome } from "./phone.ts";
import { programPusher } from "./programs.ts";
import { ShellInput } from "./input/shell-input.ts";
import type { Shell } from "./shell.ts";
import { MarkerFile } from "./test-marker.ts";
import { readState } from "./read-state.ts";
import { TextInput } from "./input/text-input.ts";
import { TouchWatcher } from "./input/touch-watcher.ts";
import type { PhoneConnection } from "./transport/phone-connection.ts";
import { createTreeReader, type ProvenBuilds } from "./tree/create-tree-reader.ts";
import { SharedTree } from "./tree/shared-tree.ts";
import type { TreeReader } from "./tree/tree-reader.ts";

const closeTimeoutMs = 1000;

export interface PhoneDeps {
  identity: string;
  maker: string;
  /** The maker, model, API level and kind of connection, for the diagnostic log. */
  description: string;
  transport: PhoneConnection;
  adb: Adb;
  ending: AbortController;
  shell: Shell;
  screen: CapturedScreen;
  settings: SettingOverrides;
  clipKeeper: ClipKeeper;
  provenBuilds: ProvenBuilds;
  apiLevel: number | null;
  clock: Clock;
}

export class ConnectedPhone implements Phone {
  readonly screen: CapturedScreen;
  readonly shell: Shell;
  readonly apps: InstalledApps;
  readonly permissions: AppPermissions;
  readonly controls: DeviceControls;
  readonly testMarker: MarkerFile;
  readonly tree: TreeReader;
  readonly sharedTree: SharedTree;
  readonly touches: TouchWatcher;
  readonly apiLevel: number | null;
  locale: string | null = null;
  readonly #deps: PhoneDeps;
  readonly #shellInput: ShellInput;
  readonly #crashes: CrashLog;
  readonly #clipboard: ClipboardPaster;
  readonly #manualClipboard: ManualClipboard;
  readonly #personTouches = new Emitter();
  readonly #manualInput: ManualInput;
  readonly #text: TextInput;
  #personInput: Promise<unknown> = Promise.resolve();
  #lastState: PhoneState | undefined;
  #passwordField: string | undefined;
  #takenOver: AbortController | undefined;
  /** Settings and the clipboard are changed and restored in order, even when a step is stopped. */
  #queue: Promise<void> = Promise.resolve();
  #closing: Promise<void> | undefined;

  constructor(deps: PhoneDeps) {
    const { adb, shell, screen, apiLevel, clock } = deps;
    this.#deps = deps;
    this.screen = screen;
    this.shell = shell;
    this.apiLevel = apiLevel;
    this.apps = new InstalledApps(
      shell,
      programPusher(adb, "scrcpy-apps"),
      () => this.#lastState?.package === shadePackage,
    );
    this.permissions = new AppPermissions(shell, apiLevel);
    this.controls = new DeviceControls(deps, this.connection);
    this.testMarker = new MarkerFile(adb, shell);
    this.#shellInput = new ShellInput(shell, clock, () =>
      orient(this.#lastState?.size ?? screen.latest.size, screen.latest.size),
    );
    this.tree = createTreeReader(deps, this.connection);
    this.sharedTree = new SharedTree(this.tree, () => this.isTakenOver);
    this.#crashes = new CrashLog(shell);
    this.#clipboard = new ClipboardPaster(deps.clipKeeper, clock, apiLevel);
    const prepareKeyboard = (text: string, signal = this.connection): Promise<Send> =>
      prepareAdbKeyboard({ ...deps, connection: this.connection }, text, signal);
    this.#text = new TextInput(this, {
      paster: this.#clipboard,
      inOrder: (work) => this.#inOrder(work),
      lastState: () => this.#lastState,
      prepareKeyboard,
      clock,
    });
    this.#manualClipboard = new ManualClipboard({
      paster: this.#clipboard,
      inOrder: (work) => this.#inOrder(work),
      restore: () => this.#restoreClipboard(),
      screen,
      clock,
      connection: this.connection,
    });
    this.#manualInput = new ManualInput(this, {
      clock,
      maker: deps.maker,
      shellInput: this.#shellInput,
      clipboard: this.#manualClipboard,
      pasteKey: () => this.#text.pasteKey,
      prepareKeyboard,
      prepareWithoutClipboard: (text, isPassword) => this.#text.prepareWithoutClipboard(text, isPassword),
    });
    this.touches = new TouchWatcher(shell, clock, () => this.#personTouches.emit());
    this.connection.addEventListener("abort", () => void this.close(toCodedError(this.connection.reason)));
  }

  get connection(): AbortSignal {
    return this.#deps.ending.signal;
  }

  /** The identity that the phone reports. Another phone can answer at a bridge's address, or share a USB id that has no serial. */
  get identity(): string {
    return this.#deps.identity;
  }

  get model(): string | undefined {
    return this.#deps.adb.banner.model;
  }

  /** A silent stream may have missed a rotation, and would then drop every touch. */
  get input(): Input {
    return (this.screen.mode === "video" ? this.screen.stream?.input : undefined) ?? this.#shellInput;
  }

  get canPaste(): boolean {
    return this.screen.stream !== undefined && (this.apiLevel ?? firstApiWithPaste) >= firstApiWithPaste;
  }

  /** Whether a session is using the phone. One that is paused has handed it back. */
  get isTakenOver(): boolean {
    return this.#takenOver !== undefined;
  }

  get composingLength(): number {
    return this.#text.routes.composingLength;
  }

  prepareText(text: string, signal: AbortSignal): Promise<SendText> {
    return this.#text.prepare(text, signal);
  }

  preparePasteAgain(text: string): Send | undefined {
    return this.#text.preparePasteAgain(text);
  }

  noteTextOutcome(outcome: TextOutcome): void {
    this.#text.routes.noteOutcome(outcome);
  }

  /** Whether the clipboard helper answers, without which nothing is pasted. */
  canReadClipboard(): Promise<boolean> {
    return this.#inOrder(() => this.#clipboard.canRead());
  }

  async readState(signal: AbortSignal): Promise<PhoneState> {
    const state = await readState(this.shell, this.apiLevel, this.screen.latest.size, signal);
    const { editor } = state;
    if (editor?.isPassword) this.#passwordField = editor.id ?? undefined;
    // Once its text is shown, a password field's type no longer tells.
    else if (editor && editor.id === this.#passwordField) editor.isPassword = true;
    this.#lastState = state;
    return state;
  }

  readDate(signal: AbortSignal): Promise<string | null> {
    return this.shell.text(dateCommand, signal).then(parseDate, () => null);
  }

  /** Reads the tree once for the doctor. The resident reader stays only if a session or the inspector needs it. */
  async inspectTree(activity: string | null): Promise<void> {
    try {
      await this.sharedTree.read(this, activity, this.connection);
    } finally {
      await this.sharedTree.leave(this);
    }
  }

  async untilTouchable(at: Position, signal: AbortSignal): Promise<void> {
    if (mayBeUnderPreview(at, this.#lastState, this.locale)) await this.#clipboard.untilPreviewGone(signal);
  }

  readNewCrash(signal: AbortSignal): Promise<Crash | null> {
    return this.#crashes.readNew(signal);
  }

  onPersonTouch(listener: () => void): Unsubscribe {
    return this.#personTouches.on(listener);
  }

  async takeOver(signal: AbortSignal): Promise<void> {
    if (!this.#takenOver) {
      this.#takenOver = new AbortController();
      // The log is bounded, so the line from connecting may be gone by now.
      diagnostics.add("phone", `${this.#deps.description}, ${this.screen.mode}`);
      if (this.canPaste) this.#deps.clipKeeper.prepare();
      this.touches.watch(AbortSignal.any([this.#takenOver.signal, this.connection]));
      void ignoreErrors(() =>
        this.#inOrder(() =>
          Promise.allSettled([
            this.#deps.settings.keepAwake(this.connection),
            this.#crashes.readNew(this.connection),
            this.#readLocale(),
          ]),
        ),
      );
    }
    await abortable(this.#personInput, signal);
    await this.#manualClipboard.untilGone(signal);
    await abortable(this.#queue, signal);
    await this.#clipboard.untilPrivateTextGone(signal);
  }

  async handBack(isFollowed = false): Promise<void> {
    this.#takenOver?.abort();
    this.#takenOver = undefined;
    this.controls.endJourney();
    if (isFollowed) this.tree.releaseSoon();
    await Promise.all([
      isFollowed || this.tree.release(),
      this.#inOrder(() =>
        Promise.allSettled([this.#deps.settings.restoreAll(this.connection), this.#restoreClipboard()]),
      ),
    ]);
  }

  takePersonInput(event: PersonInput): Promise<string | undefined> {
    if (event.type !== "move" && event.type !== "up") this.#personTouches.emit();
    if (this.canPaste) this.#deps.clipKeeper.prepare();
    const taken = this.#manualInput.take(event);
    // A Resume that follows at once must not overtake it.
    this.#personInput = Promise.allSettled([this.#personInput, taken]).then(() => undefined);
    return taken;
  }

  async #restoreClipboard(): Promise<void> {
    if (this.screen.stream) await this.#clipboard.restore(this.screen.stream.clipboard, this.connection);
  }

  installApk(file: File): Promise<void> {
    return installApk(this.#deps.adb, this.shell, file, this.connection);
  }

  /** Stops the server on the phone and releases the phone. */
  close(reason: CodedError): Promise<void> {
    this.#closing ??= Promise.resolve().then(() => this.#shutDown());
    this.#deps.ending.abort(reason);
    return this.#closing;
  }

  async #readLocale(): Promise<void> {
    const answers = await Promise.all(
      localeCommands(this.apiLevel).map((each) => this.shell.text(each, this.connection)),
    );
    this.locale = parseLocale(answers.join("\n"));
  }

  #inOrder<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work);
    this.#queue = ignoreErrors(() => done);
    return done;
  }

  async #shutDown(): Promise<void> {
    const { transport, adb, clock } = this.#deps;
    this.screen.close();
    this.screen.stream?.close();
    // A phone that has stopped reading must not keep its interface claimed.
    await Promise.race([
      ignoreErrors(() => adb.close()),
      clock.sleep(closeTimeoutMs, new AbortController().signal),
    ]);
    await transport.release();
  }
}
