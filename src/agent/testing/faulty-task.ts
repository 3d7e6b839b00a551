import { vi } from "vitest";
import { fault } from "../../core/errors.ts";
import type { StepRecord } from "../../core/records.ts";
import type { Approver } from "../gate.ts";
import type { Journal } from "../journal.ts";
import type { Planner } from "../planner.ts";
import { Run } from "../run.ts";
import { Session } from "../session.ts";
import { bench, clock } from "./bench.ts";
import { ErrandApp } from "./errand-app.ts";
import { ErrandPhone } from "./errand-phone.ts";
import { chooseAction } from "./errand-planner.ts";
import { memoryLinkBook } from "./link-book.ts";

export const faultKinds = [
  "unplug",
  "unplug for good",
  "lock",
  "dialog",
  "failed acknowledgement",
  "hung acknowledgement",
  "model error",
  "fatal model error",
  "stop",
] as const;

export const stages = [
  "observe",
  "decide",
  "tree wait",
  "guard",
  "approval wait",
  "journal",
  "dispatch",
  "settle",
  "verify",
] as const;

export type FaultKind = (typeof faultKinds)[number];
type Stage = (typeof stages)[number];

const patienceSeconds = 900;
const never = new AbortController().signal;

/** One errand with one fault, under fake timers. The seed decides the step, the latencies and the answers. */
export class FaultyTask {
  readonly kind: FaultKind;
  readonly stage: Stage;
  readonly phone: ErrandPhone;
  readonly session: Session;
  /** Each version of each step, from the moment that it was safely stored. */
  readonly stored: { at: number; step: StepRecord }[] = [];
  readonly answers: { at: number; label: string | null; approved: boolean }[] = [];
  /** Set when the fault really happened. */
  struck: { inputsBefore: number } | undefined;
  hasEnded = false;
  readonly #app: ErrandApp;
  readonly #submits: boolean;
  readonly #fromRequest: number;
  #random: number;
  #requests = 0;
  #isDue = false;
  /** From a decision until its input, a reading of the phone's state is the guard's. */
  #isClearing = false;

  constructor(seed: number) {
    this.#random = seed;
    // Seeds take the pairs in turn: drawn freely, some of the 81 would never come up.
    this.kind = faultKinds[seed % faultKinds.length]!;
    this.stage = stages[Math.floor(seed / faultKinds.length) % stages.length]!;
    this.#submits = this.#between(0, 1) === 1;
    // At the latest on the order page, so that an approval, an input and a request still follow.
    this.#fromRequest = this.#between(0, this.#submits ? 4 : 5);
    this.#app = new ErrandApp(this.#between(0, 1) === 1 ? "Pay" : "Delete");
    this.phone = new ErrandPhone(this.#app, (min, max) => this.#between(min, max));
    this.session = new Session({
      links: memoryLinkBook(),
      record: bench().session.record,
      earlierSteps: [],
      phones: [{ deviceId: "d", phone: () => this.phone.connected(), approver: this.#person }],
      journal: this.#journal,
      clock,
    });
    this.#watchPhone();
  }

  async run(): Promise<void> {
    const isRepairable = ({ code }: { code: string }) =>
      this.kind === "model error" && code === "model_error";
    void new Run(this.session, this.#planner, clock, { isRepairable })
      .toEnd()
      .then(() => (this.hasEnded = true));
    for (let second = 0; second < patienceSeconds && !this.hasEnded; second += 5)
      await vi.advanceTimersByTimeAsync(5000);
    // A late answer or a stray timer gets its chance to send something after the end.
    await vi.advanceTimersByTimeAsync(60_000);
    vi.clearAllTimers();
  }

  readonly #planner: Planner = async (sight, { earlierSteps, signal }) => {
    this.#requests++;
    this.#isClearing = false;
    await clock.sleep(this.#between(100, 400), signal);
    this.#reach("decide");
    if (this.#strikes("model error", "fatal model error")) {
      this.#later(() => this.session.pauses.lift("person"));
      throw fault("model.cutOff");
    }
    await clock.sleep(this.#between(100, 400), signal);
    this.#isClearing = true;
    setTimeout(() => sight.tree.result ?? this.#reach("tree wait"), 50);
    return { action: chooseAction(sight, earlierSteps, this.#submits), rationale: {} };
  };

  readonly #person: Approver = async ({ label }, _, signal) => {
    await clock.sleep(this.#between(200, 2000), signal);
    this.#reach("approval wait");
    await clock.sleep(this.#between(200, 2000), signal);
    const approved = this.#between(0, 2) > 0;
    this.answers.push({ at: clock.now(), label, approved });
    return approved ? "approved" : "denied";
  };

  readonly #journal: Journal = {
    saveSession: () => Promise.resolve(),
    redact: () => Promise.resolve(),
    saveStep: async (step) => {
      const copy = structuredClone(step);
      if (!step.verdict && !step.error) this.#reach("journal");
      await clock.sleep(this.#between(2, 30), never);
      this.stored.push({ at: clock.now(), step: copy });
    },
  };

  #watchPhone(): void {
    this.phone.onEvent.on((event) => {
      if (event === "picture") this.#reach("observe");
      if (event === "state" && this.#isClearing) this.#reach("guard");
      if (event === "acknowledged") setTimeout(() => this.#reach("settle"), 30);
      if (event === "crash log") this.#reach("verify");
      if (event !== "input") return;
      this.#isClearing = false;
      this.#reach("dispatch");
      this.#showDialog();
    });
    this.phone.acknowledgement = () =>
      this.#strikes("failed acknowledgement")
        ? "fails"
        : this.#strikes("hung acknowledgement")
          ? "hangs"
          : "given";
  }

  /** A lost acknowledgement or a model error that falls due here strikes the next input or request. */
  #reach(stage: Stage): void {
    if (this.#isDue || stage !== this.stage || this.#requests < this.#fromRequest) return;
    this.#isDue = true;
    this.#showDialog();
    if (this.#strikes("unplug", "unplug for good")) {
      this.phone.unplug();
      if (this.kind === "unplug") this.#later(() => this.phone.replug());
    }
    if (this.#strikes("lock")) {
      this.#setLocked(true);
      this.#later(() => this.#setLocked(false));
    }
    if (this.#strikes("stop")) void this.session.close("cancelled", "Stopped.", fault("session.stopped"));
  }

  #strikes(...kinds: FaultKind[]): boolean {
    if (!this.#isDue || this.struck || !kinds.includes(this.kind)) return false;
    this.struck = { inputsBefore: this.phone.inputs.length };
    return true;
  }

  #showDialog(): void {
    if (!this.#strikes("dialog")) return;
    this.#app.covered = true;
    this.phone.redraw();
  }

  #setLocked(locked: boolean): void {
    this.#app.locked = locked;
    this.phone.redraw();
  }

  #later(repair: () => void): void {
    setTimeout(repair, this.#between(200, 20_000));
  }

  /** SplitMix32, whose neighbouring seeds give unrelated numbers. */
  #between(min: number, max: number): number {
    let mixed = (this.#random = (this.#random + 0x9e3779b9) | 0);
    mixed = Math.imul(mixed ^ (mixed >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return min + (((mixed ^ (mixed >>> 15)) >>> 0) % (max - min + 1));
  }
}
