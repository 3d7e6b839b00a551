import type { Hierarchy } from "../../android/tree/hierarchy.ts";
import type { Clock } from "../../core/async/clock.ts";
import { diagnostics } from "../../core/async/diagnostic-log.ts";
import { Emitter, type Unsubscribe } from "../../core/async/emitter.ts";
import { createError, toCodedError } from "../../core/messages/errors.ts";
import type { Bounds } from "../../core/geometry.ts";
import { note, type Note } from "../../core/messages/notes.ts";
import type { ScreenFacts } from "../../core/observation.ts";
import type { Settings } from "../../core/settings.ts";
import type { Phone, PhoneState } from "../../phone/phone.ts";
import { isBlack, looksUnloaded } from "../../vision/blank.ts";
import { changedRegions } from "../../vision/difference.ts";
import type { Frame } from "../../vision/frame.ts";
import type { ModelImage } from "../../vision/model-image.ts";
import { lockError, readStateAndDate, type StateAndDate, type Snapshot } from "./snapshot.ts";
import { mayIdleNow, type NeverIdleScreen } from "./never-idle-screen.ts";
import { untilStill } from "./screen-watch.ts";
import { TreeReading } from "./tree-reading.ts";

/** Takes a session's snapshots of one phone, and notices when the user touches it. */
export class Observer {
  readonly onPersonTouch = new Emitter();
  readonly #clock: Clock;
  readonly #settings: Settings;
  #held: { phone: Phone; unsubscribe: Unsubscribe } | undefined;
  /** The last observation, while no input has made its tree obsolete. */
  #last: Snapshot | undefined;
  #neverIdle: NeverIdleScreen | undefined;
  #touched = false;

  constructor(clock: Clock, settings: Settings) {
    this.#clock = clock;
    this.#settings = settings;
  }

  /** Waits for a still screen, and observes it. */
  async observe(phone: Phone, signal: AbortSignal): Promise<Snapshot> {
    if (this.#held?.phone !== phone) {
      this.#held?.unsubscribe();
      this.#held = { phone, unsubscribe: phone.onPersonTouch(() => this.#noteTouch()) };
      this.#retryTree(phone);
    }
    phone.screen.noiseLevel = this.#settings.noiseLevel;
    await phone.takeOver(signal);
    await phone.screen.refresh(signal);
    const { settleLimitMs } = this.#settings;
    const settled = await untilStill(phone.screen, this.#clock, this.#settings, settleLimitMs, signal);
    return this.capture(
      phone,
      settled,
      readStateAndDate(phone, signal),
      phone.screen.encodeLatest(this.#settings),
    );
  }

  /** Observes the screen as it is now. The tree dump starts here, and is not waited for. */
  async capture(
    phone: Phone,
    settled: boolean,
    stateAndDate: Promise<StateAndDate>,
    encoded: Promise<ModelImage>,
  ): Promise<Snapshot> {
    const frame = phone.screen.latest;
    const ambient = phone.screen.motion.areas(this.#clock.now());
    const touchedByPerson = this.#touched;
    this.#touched = false;
    const [image, { state, date }] = await Promise.all([encoded, stateAndDate]);
    diagnostics.add("screen", describeState(state));
    const notice = noticeFor(frame, state);
    const facts: ScreenFacts = {
      observationId: crypto.randomUUID(),
      screen: state.size,
      package: state.package,
      activity: state.activity,
      locked: state.awake === false ? true : state.keyguard,
      settled: settled && (notice !== null || !looksUnloaded(frame.grid)),
      keyboardShown: state.keyboardShown,
      touchedByPerson,
      notice,
    };
    return (this.#last = {
      phone,
      facts,
      image,
      frame,
      state,
      date,
      ambient,
      tree: this.#treeFor(phone, frame, state, ambient),
    });
  }

  /** Input is about to change the screen. */
  abandonTree(): void {
    this.#last?.tree.abandon();
    this.#last = undefined;
  }

  /** Releases the phone to the user. The next `observe` takes it over again. */
  async release(): Promise<void> {
    const held = this.#held;
    this.#held = undefined;
    this.abandonTree();
    held?.unsubscribe();
    await held?.phone.handBack();
  }

  #noteTouch(): void {
    this.#touched = true;
    this.abandonTree();
    this.onPersonTouch.emit();
  }

  /** An unchanged screen reuses its tree, because a dump is slow. */
  #treeFor(phone: Phone, frame: Frame, state: PhoneState, ambient: readonly Bounds[]): TreeReading {
    if (this.#neverIdle && mayIdleNow(this.#neverIdle, frame.grid, ambient)) this.#retryTree(phone);
    const last = this.#last;
    const isCurrent =
      last?.phone === phone &&
      last.state.activity === state.activity &&
      last.tree.isReusable &&
      // A secure screen stays black whatever happens on it.
      !isBlack(frame.grid) &&
      changedRegions(last.frame.grid, frame.grid).length === 0;
    if (isCurrent && !lockError(state)) return last.tree;
    last?.tree.abandon();
    if (this.#settings.tree === "off") return new TreeReading(createError("tree.off"));
    if (lockError(state)) return new TreeReading(createError("tree.locked"));
    return new TreeReading(async (signal): Promise<Hierarchy> => {
      try {
        return await phone.readTree(state.activity, signal);
      } catch (error) {
        if (toCodedError(error).key === "tree.notIdle") {
          // A slow timer may only have been detected as motion during the dump.
          const moving = [...ambient, ...phone.screen.motion.areas(this.#clock.now())];
          this.#neverIdle ??= { grid: frame.grid, moving };
        }
        throw error;
      }
    });
  }

  #retryTree(phone: Phone): void {
    this.#neverIdle = undefined;
    phone.retryTree();
  }
}

function noticeFor({ grid }: Frame, { awake }: PhoneState): Note | null {
  if (awake === false) return note("notice.asleep");
  return isBlack(grid) ? note("notice.black") : null;
}

/** For the diagnostic log. It shows which values could be read, and names no app or field. */
function describeState({ package: app, activity, editor, errorDialog, ...state }: PhoneState): string {
  return JSON.stringify({
    ...state,
    knowsApp: app !== null,
    knowsActivity: activity !== null,
    editor: editor && { ...editor, id: undefined, hint: undefined },
    errorDialog: errorDialog?.kind ?? null,
  });
}
