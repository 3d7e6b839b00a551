import { agreesWithDump, isWorthComparing } from "../../android/tree/compare.ts";
import type { Hierarchy } from "../../android/tree/hierarchy.ts";
import { hasContent, isIncomplete } from "../../android/tree/web-view.ts";
import { abortable, ignoreErrors, withDeadline } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { diagnostics } from "../../core/async/diagnostic-log.ts";
import { describeCause } from "../../core/messages/causes.ts";
import { createError, toCodedError, type CodedError } from "../../core/messages/errors.ts";
import { changedRegions } from "../../vision/difference.ts";
import type { Screen, TreeSource } from "../phone.ts";
import type { DumpReader } from "./dump-reader.ts";
import { pauseMs, readAgainWhile, retryOnce } from "./read-again.ts";
import type { FieldText, ResidentReader } from "./resident-reader.ts";
import { RecentToasts } from "./toasts.ts";

/** A slower read would cost each step more than the `dumpsys` that it replaces. */
const quickMs = 250;
/** Chrome builds a page's tree up to 2 s after the page has loaded. */
const maxRepeats = 6;
const maxFailuresInARow = 2;
/** This is time enough to store one flow's result and to open the next one's session. */
const lingerMs = 1000;

/** Whether the resident reader has agreed with a dump on this build of Android. */
export interface ReaderProof {
  has(): Promise<boolean>;
  save(): Promise<void>;
}

export interface TreeReaderDeps {
  start: (onToast: (text: string) => void, signal: AbortSignal) => Promise<ResidentReader>;
  /** Why this phone cannot run the resident reader. */
  unsupported: CodedError | undefined;
  dumps: Pick<DumpReader, "read" | "retry">;
  proof: ReaderProof;
  screen: Pick<Screen, "latest" | "motion" | "refresh">;
  clock: Clock;
}

/**
 * Reads the UI tree with the resident reader once that has agreed with a dump, and with a dump whenever it fails.
 * Android allows only one of them at a time.
 */
export class TreeReader implements TreeSource {
  /** Why the last read was a dump, if it was. */
  dumpCause: CodedError | undefined;
  readonly #deps: TreeReaderDeps;
  readonly #toasts = new RecentToasts();
  #current: { done: Promise<unknown>; obsolete: AbortController } | undefined;
  #run: { started: Promise<ResidentReader>; reader?: ResidentReader; cancel: AbortController } | undefined;
  #stopping: Promise<void> = Promise.resolve();
  #writing: Promise<void> | undefined;
  /** Whether it has been read since its last release. If not, the reader goes again after a write. */
  #isRead = false;
  #isProven = false;
  #failuresInARow = 0;
  /** Why the resident reader is not tried again on this connection. */
  #givenUpFor: CodedError | undefined;
  /** An activity that is too large for the resident reader, or made it hang. */
  #avoided: { activity: string | null; cause: CodedError } | undefined;
  #blankActivity: string | null | undefined;

  constructor(deps: TreeReaderDeps) {
    this.#deps = deps;
    this.#givenUpFor = deps.unsupported;
  }

  get isQuick(): boolean {
    const reader = this.#run?.reader;
    return this.#isProven && reader !== undefined && !reader.hasFailed && reader.lastReadMs <= quickMs;
  }

  get isDumpOnly(): boolean {
    return this.#givenUpFor !== undefined;
  }

  prepare(): void {
    this.#isRead = true;
    const start = async (signal: AbortSignal): Promise<void> => {
      if (this.#givenUpFor || !(await this.#hasProof())) return;
      signal.throwIfAborted();
      await abortable(this.#started(), signal);
    };
    void ignoreErrors(() => this.#inTurn(start));
  }

  read(activity: string | null, signal: AbortSignal): Promise<Hierarchy> {
    this.#isRead = true;
    return this.#inTurn((obsolete) => this.#readByEither(activity, AbortSignal.any([signal, obsolete])));
  }

  async peek(signal: AbortSignal): Promise<Hierarchy | undefined> {
    const reader = this.#run?.reader;
    if (!reader || !this.isQuick) return undefined;
    const reading = withDeadline(
      quickMs,
      () => createError("tree.slow"),
      signal,
      (limited) => reader.read(limited),
    );
    const tree = await reading.catch(() => undefined);
    return tree && !isIncomplete(tree) ? tree : undefined;
  }

  /**
   * Sets the focused field's text. Neither a read nor a release cuts it short, since it is input. The reader may have
   * to start first, so `beforeSending` can still call it off.
   */
  write(field: FieldText, beforeSending: () => Promise<void>, signal: AbortSignal): Promise<string> {
    const written = this.#inTurn(async () => {
      if (this.#run?.reader?.hasFailed) await this.#stop();
      const reader = await abortable(this.#started(), signal).catch(() => undefined);
      signal.throwIfAborted();
      // A web page or a Flutter app builds its tree only once it is asked. With no field found, nothing was tried.
      for (let repeats = 0; reader && repeats <= maxRepeats; repeats++) {
        if (repeats > 0) await this.#deps.clock.sleep(pauseMs, signal);
        await beforeSending();
        const whole = await reader.write(field, signal);
        if (whole !== null) return whole;
      }
      throw createError("input.fieldRefused");
    });
    this.#writing = ignoreErrors(() => written).then(() => {
      this.#writing = undefined;
      if (!this.#isRead) this.releaseSoon();
    });
    return written;
  }

  retry(): void {
    this.#avoided = undefined;
    this.#deps.dumps.retry();
  }

  toastsSince(time: number): string[] {
    return this.#toasts.since(time);
  }

  /** Ends the resident reader, so that Appium or Maestro can have the phone. The next read starts it again. */
  release(): Promise<void> {
    this.#isRead = false;
    this.#current?.obsolete.abort(createError("tree.slow"));
    return this.#writing?.then(() => this.#stop()) ?? this.#stop();
  }

  /** Ends the resident reader in a moment, unless it is used by then. That saves the next flow its start. */
  releaseSoon(): void {
    this.#isRead = false;
    const stopLater = async (obsolete: AbortSignal): Promise<void> => {
      await this.#deps.clock.sleep(lingerMs, obsolete);
      await this.#stop();
    };
    void ignoreErrors(() => this.#inTurn(stopLater));
  }

  /** Aborts the work before this, and begins once that has ended. */
  #inTurn<Value>(work: (obsolete: AbortSignal) => Promise<Value>): Promise<Value> {
    const previous = this.#current;
    previous?.obsolete.abort(createError("tree.slow"));
    const obsolete = new AbortController();
    const done = ignoreErrors(() => previous?.done).then(() => work(obsolete.signal));
    this.#current = { done, obsolete };
    return done;
  }

  async #hasProof(): Promise<boolean> {
    return (this.#isProven ||= await this.#deps.proof.has());
  }

  async #readByEither(activity: string | null, signal: AbortSignal): Promise<Hierarchy> {
    signal.throwIfAborted();
    const cause =
      this.#givenUpFor ?? (this.#avoided?.activity === activity ? this.#avoided.cause : undefined);
    if (cause) return this.#dump(cause, activity, signal);
    if (!(await this.#hasProof())) return this.#dumpAndCompare(activity, signal);
    try {
      const tree = await this.#readResident(activity, signal);
      this.dumpCause = undefined;
      return tree;
    } catch (error) {
      signal.throwIfAborted();
      return this.#dump(toCodedError(error), activity, signal);
    }
  }

  async #dump(cause: CodedError, activity: string | null, signal: AbortSignal): Promise<Hierarchy> {
    this.#noteDump(cause);
    await abortable(this.#stop(), signal);
    return this.#deps.dumps.read(activity, signal);
  }

  #noteDump(cause: CodedError): void {
    if (cause.key !== this.dumpCause?.key)
      diagnostics.add("tree", `a dump, because of ${describeCause(cause)}`);
    this.dumpCause = cause;
  }

  /** The read ends only after the comparison, since the input that waits for it would change the screen. */
  async #dumpAndCompare(activity: string | null, signal: AbortSignal): Promise<Hierarchy> {
    const { screen, proof, clock } = this.#deps;
    const { grid } = screen.latest;
    // An input on a moving screen would not wait long enough for both.
    const isMoving = screen.motion.areas(clock.now()).length > 0;
    const dump = await this.#dump(createError("tree.readerUnproven"), activity, signal);
    if (isMoving || !isWorthComparing(dump)) return dump;
    try {
      const tree = await this.#readResident(activity, signal);
      if (agreesWithDump(tree, dump)) {
        diagnostics.add("tree", "the reader agrees with the dump");
        this.#isProven = true;
        this.dumpCause = undefined;
        await proof.save();
        return tree;
      }
      await screen.refresh(signal);
      // If the screen changed between the two, the next read compares again.
      if (changedRegions(grid, screen.latest.grid).length === 0)
        this.#givenUpFor = createError("tree.readerDisagrees");
      if (this.#givenUpFor) throw this.#givenUpFor;
    } catch (error) {
      signal.throwIfAborted();
      this.#noteDump(toCodedError(error));
    }
    await this.#stop();
    return dump;
  }

  async #readResident(activity: string | null, signal: AbortSignal): Promise<Hierarchy> {
    const { clock } = this.#deps;
    const isTemporary = ({ key }: CodedError): boolean =>
      !this.#givenUpFor && ["tree.noWindow", "tree.inUse", "tree.readerEnded"].includes(key);
    const read = (): Promise<Hierarchy> =>
      retryOnce(() => this.#readOnce(activity, signal), isTemporary, clock, signal);
    // Flutter builds its tree after the first query. A game never does, so each activity is waited for only once.
    const isUnfinished = (tree: Hierarchy, repeats: number): boolean =>
      hasContent(tree.roots)
        ? isIncomplete(tree) && repeats < maxRepeats
        : activity !== this.#blankActivity && repeats < 2;
    const tree = await readAgainWhile(read, isUnfinished, clock, signal);
    if (!hasContent(tree.roots)) this.#blankActivity = activity;
    return tree;
  }

  async #readOnce(activity: string | null, signal: AbortSignal): Promise<Hierarchy> {
    signal.throwIfAborted();
    const reader = await abortable(this.#started(), signal);
    try {
      const tree = await reader.read(signal);
      this.#failuresInARow = 0;
      return tree;
    } catch (error) {
      signal.throwIfAborted();
      const failure = toCodedError(error);
      if (["tree.readerCut", "tree.readerHung"].includes(failure.key))
        this.#avoided = { activity, cause: failure };
      if (reader.hasFailed && ++this.#failuresInARow >= maxFailuresInARow) this.#givenUpFor = failure;
      if (reader.hasFailed) await this.#stop();
      throw failure;
    }
  }

  /** A start goes on when the read that began it is abandoned, since the next read will need it. */
  #started(): Promise<ResidentReader> {
    if (this.#run) return this.#run.started;
    const cancel = new AbortController();
    const onToast = (text: string): void => this.#toasts.add(text, this.#deps.clock.now());
    const started = this.#stopping.then(() => this.#deps.start(onToast, cancel.signal));
    const run = (this.#run = { started, cancel });
    started.then(
      (reader) => Object.assign(run, { reader }),
      (error: unknown) => {
        if (cancel.signal.aborted) return;
        this.#run = undefined;
        // Another tool may let go later. Any other failure to start would only happen again.
        if (toCodedError(error).key !== "tree.inUse") this.#givenUpFor = toCodedError(error);
      },
    );
    return started;
  }

  #stop(): Promise<void> {
    const run = this.#run;
    this.#run = undefined;
    run?.cancel.abort(createError("tree.slow"));
    if (run) this.#stopping = ignoreErrors(async () => (await run.started).stop());
    return this.#stopping;
  }
}
