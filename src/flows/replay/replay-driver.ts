import { lockError } from "../../agent/observe/snapshot.ts";
import type { StepResult } from "../../agent/session/dispatch.ts";
import type { Replaying } from "../../agent/actions/planned-input.ts";
import { observeWithRetries, pauseFor, whilePaused } from "../../agent/session/interruptions.ts";
import type { PhoneAction } from "../../agent/actions/prepare-action.ts";
import type { Session } from "../../agent/session/session.ts";
import type { Snapshot } from "../../agent/observe/snapshot.ts";
import { deferred, ignoreErrors } from "../../core/async/abort.ts";
import type { ActionOf } from "../../core/actions.ts";
import type { Clock } from "../../core/async/clock.ts";
import { toCodedError, type CodedError } from "../../core/messages/errors.ts";
import type { Note } from "../../core/messages/notes.ts";
import type { Rationale, Verdict } from "../../core/records/records.ts";
import { isSecretHandOver, type StepAction } from "../../core/step-action.ts";
import { changedRegions } from "../../vision/difference.ts";
import { Doubts } from "./doubt.ts";

/** A secure screen stays black whatever happens on it, so a wait also looks again this often. */
const lookAgainMs = 1000;

export interface Request {
  action: PhoneAction | ActionOf<"request_help">;
  replay: Replaying;
  rationale?: Rationale;
}

/** `moved` and `paused`: nothing was sent, so it can be decided anew. `byPerson`: it was handed to them. */
export type Attempt = StepResult | "moved" | "paused" | "byPerson";

/** A replay's hands and eyes: a session's `observe` and `act`, carried over pauses, locks and unplugs. */
export class ReplayDriver {
  readonly session: Session;
  readonly clock: Clock;
  readonly doubts = new Doubts();
  /** The screen on which the last input was sent. */
  sentOn: Snapshot | undefined;
  readonly #checkGrants: () => Promise<void>;
  #pausedMs = 0;

  constructor(session: Session, clock: Clock, checkGrants: () => Promise<void>) {
    this.session = session;
    this.clock = clock;
    this.#checkGrants = checkGrants;
  }

  /** Gives the time that is left. The time spent paused is not counted. */
  countdown(limitMs: number): () => number {
    const activeNow = (): number => this.clock.now() - this.#pausedMs;
    const endsAt = activeNow() + limitMs;
    return () => endsAt - activeNow();
  }

  /** The observation that the last step ended on, while the screen still shows it; otherwise a new one. */
  async look({ anew = false } = {}): Promise<Snapshot> {
    const { session } = this;
    for (;;) {
      session.ended.throwIfAborted();
      const pausedAt = this.clock.now();
      await whilePaused(session, this.clock);
      this.#pausedMs += this.clock.now() - pausedAt;
      const { withdrawn } = session.pauses;
      await this.#checkGrants();
      try {
        const known = anew ? undefined : session.snapshot;
        const snapshot = known && isCurrent(known) ? known : await observeWithRetries(session);
        const locked = lockError(snapshot.state);
        if (!locked) return snapshot;
        pauseFor(session, locked);
      } catch (error) {
        session.ended.throwIfAborted();
        if (!pauseFor(session, toCodedError(error)) && !withdrawn.aborted) throw error;
      }
      anew = true;
    }
  }

  /** Waits for the screen to become another, but not for long, and looks again. */
  async lookAfterChange(snapshot: Snapshot, limitMs: number): Promise<Snapshot> {
    const changed = deferred();
    const done = new AbortController();
    const unwatch = snapshot.phone.screen.watch(() => {
      if (!isCurrent(snapshot)) changed.resolve();
    });
    const signal = AbortSignal.any([this.session.ended, done.signal]);
    const timeUp = (): Promise<void> => this.clock.sleep(Math.max(0, Math.min(limitMs, lookAgainMs)), signal);
    if (isCurrent(snapshot)) await ignoreErrors(() => Promise.race([changed.promise, timeUp()]));
    done.abort();
    unwatch();
    return this.look({ anew: true });
  }

  async attempt(snapshot: Snapshot, request: Request): Promise<Attempt> {
    const { session } = this;
    const { withdrawn } = session.pauses;
    // The pause came while the step was being decided, and has voided its observation.
    if (session.pauses.current || session.snapshot?.facts.observationId !== snapshot.facts.observationId)
      return "paused";
    const { foundBy = "point", prepares } = request.replay.place;
    if (foundBy !== "point" && !prepares) this.doubts.noteTarget(snapshot);
    try {
      const result = await session.act({ ...request, observationId: snapshot.facts.observationId });
      this.#noteSent(snapshot, request);
      return result;
    } catch (error) {
      session.ended.throwIfAborted();
      const failure = toCodedError(error);
      const waits = pauseFor(session, failure) || withdrawn.aborted;
      if (failure.executionState !== "not_executed") {
        this.#noteSent(snapshot, request);
        throw failure;
      }
      if (isLeftToPerson(failure)) return "byPerson";
      if (waits) return "paused";
      if (failure.recovery === "observe") return "moved";
      throw failure;
    }
  }

  /** Records a step that sends nothing. */
  report(
    snapshot: Snapshot,
    action: StepAction,
    replay: Replaying,
    status: Verdict["status"],
    said: Note,
  ): Promise<void> {
    const { history } = this.session;
    if (status === "confirmed" && action.action !== "screenshot") this.doubts.noteTarget(snapshot);
    const step = history.draft({ action, replay, observationId: snapshot.facts.observationId }, snapshot);
    const verdict = { status, changed: false, settled: snapshot.facts.settled, ...said };
    return history.conclude({ ...step, verdict }, snapshot);
  }

  #noteSent(snapshot: Snapshot, { action }: Request): void {
    if (action.action === "wait" || action.action === "request_help") return;
    this.doubts.noteInput(snapshot);
    this.sentOn = snapshot;
  }
}

export function isCurrent({ phone, frame, ambient }: Snapshot): boolean {
  return (
    !phone.connection.aborted && changedRegions(frame.grid, phone.screen.latest.grid, ambient).length === 0
  );
}

function isLeftToPerson({ key, code }: CodedError): boolean {
  return isSecretHandOver(key) || code === "deeplink_requires_human";
}
