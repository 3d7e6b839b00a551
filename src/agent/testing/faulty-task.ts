import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";
import { deferred } from "../../core/async/abort.ts";
import type { ApprovalRequest } from "../../core/records/approval-request.ts";
import type { BatchRow } from "../../core/records/batch.ts";
import { createError } from "../../core/messages/errors.ts";
import type { FlowRecord } from "../../core/records/flow-records.ts";
import type { SessionRecord, StepRecord } from "../../core/records/records.ts";
import { defaultSettings } from "../../core/settings.ts";
import type { Drive } from "../../engine/sessions/sessions.ts";
import { Run } from "../loop/run.ts";
import type { Planner } from "../loop/planner.ts";
import { clock } from "./test-session.ts";
import { consequential, ErrandApp, viewIn, type Label } from "./errand-app.ts";
import { writtenFlows } from "./errand-flows.ts";
import { ErrandPhone } from "./errand-phone.ts";
import { chooseAction, message, opinionOn, targetOn } from "./errand-planner.ts";
import { deviceId, openTab, type ErrandTab } from "./errand-tab.ts";
import { planOf, rowValues, usesModel, type FaultKind, type FaultPlan, type Stage } from "./fault-plan.ts";

export interface Answer {
  at: number;
  request: ApprovalRequest;
  /** The control that the dialog's picture showed under its mark. */
  shown: Label | null;
  approved: boolean;
}

const patienceSeconds = 1800;
const never = new AbortController().signal;
const deviceIds = [deviceId];
const recordings = new Map<string, FlowRecord>();

/** One errand with one fault, on the real engine and store, under fake timers. */
export class FaultyTask {
  readonly plan: FaultPlan;
  readonly app: ErrandApp;
  readonly phone: ErrandPhone;
  /** Each version of each step, from the moment that it was safely stored. */
  readonly stored: { at: number; step: StepRecord }[] = [];
  /** As last stored, oldest first. */
  readonly sessions = new Map<string, SessionRecord>();
  readonly answers: Answer[] = [];
  rows: BatchRow[] = [];
  /** Set when the fault really happened. */
  struck: { inputsBefore: number } | undefined;
  /** How many inputs the phone had when the user resumed a batch. */
  resumedAfter: number | undefined;
  hasEnded = false;
  readonly #reloaded = deferred();
  #tab!: ErrandTab;
  #batchId: string | undefined;
  #isDue = false;
  /** From a decision until its input, a reading of the phone's state is the guard's. */
  #isClearing = false;

  constructor(plan: FaultPlan) {
    this.plan = plan;
    this.app = new ErrandApp(plan.orderButton);
    this.phone = new ErrandPhone(this.app, plan);
    this.#watchPhone();
  }

  async run(): Promise<void> {
    const recorded = this.plan.isRecorded ? await this.#recording() : undefined;
    globalThis.indexedDB = new IDBFactory();
    this.#openTab();
    await simulate(this.#drive(recorded).then(() => (this.hasEnded = true)));
    // A late answer or a stray timer gets its chance to send something after the end.
    await vi.advanceTimersByTimeAsync(60_000);
    vi.clearAllTimers();
  }

  /** "Save as flow" on a model's errand that met no fault, on the same kind of screen. */
  async #recording(): Promise<FlowRecord> {
    const { tree, submits, orderButton } = this.plan;
    const key = [tree, submits, orderButton].join();
    if (!recordings.has(key)) {
      const clean = { driver: "single actions", isRecorded: false, fromRow: Infinity } as const;
      const task = new FaultyTask({ ...planOf(0), ...clean, tree, submits, orderButton });
      await task.run();
      const { person, store } = task.#tab;
      const [sessionId = ""] = task.sessions.keys();
      await simulate(
        person("record_flow", { sessionId }).then(async ({ flowId }) =>
          recordings.set(key, (await store.flows.get(flowId))!),
        ),
      );
    }
    return recordings.get(key)!;
  }

  async #drive(recorded: FlowRecord | undefined): Promise<void> {
    const { driver } = this.plan;
    const { person, store, sessions } = this.#tab;
    if (usesModel(driver)) {
      const task = { deviceIds, objective: "Run the errand", successCriteria: [], settings: defaultSettings };
      const assignment = { ...task, caller: "person" as const, policy: { allowed: [], everyStep: false } };
      const running = sessions.run(assignment, { model: "planner", profile: null }, this.#model);
      return this.#seeThrough(running, (id) =>
        this.#tab.sessions.resume(id, "person", undefined, () => this.#model),
      );
    }
    let flow = recorded ? (await store.flows.put(recorded)).flowId : "";
    for (const source of recorded ? [] : writtenFlows(this.plan))
      flow = (await person("save_flow", { source })).flowId;
    if (driver === "batch") return this.#runBatch(flow);
    const running = person("run_flow", { deviceIds, flow, params: recorded ? {} : { MESSAGE: message } });
    return this.#seeThrough(running, (sessionId) => this.#tab.person("resume", { sessionId }));
  }

  async #seeThrough(
    running: Promise<unknown>,
    resume: (sessionId: string) => Promise<unknown>,
  ): Promise<void> {
    await Promise.race([running, this.#reloaded.promise]);
    if (this.#session?.outcome === null) await resume(this.#session.sessionId);
    while (this.#session?.outcome === null) await clock.sleep(1000, never);
  }

  /** Whatever halts it, the user plugs the phone in, resumes, and retries the rows that are safe to retry. */
  async #runBatch(flow: string): Promise<void> {
    const { batchId } = await this.#tab.person("start_batch", {
      deviceIds,
      flow,
      table: rowValues.join("\n"),
    });
    this.#batchId = batchId;
    await Promise.race([this.#tab.batches.ended(batchId), this.#reloaded.promise]);
    await this.#wait(21_000, 30_000);
    if (this.plan.kind === "unplug for good") this.phone.replug();
    const { person, batches, store } = this.#tab;
    this.resumedAfter = this.phone.inputs.length;
    await person("resume_batch", { batchId, deviceId, retry: "safe" });
    await batches.ended(batchId);
    this.rows = await store.batches.rows(batchId);
  }

  /** A flow would end before its fault, and an errand that is being recorded must go well. */
  get #getsOverSetbacks(): boolean {
    return usesModel(this.plan.driver) && this.plan.fromRow !== Infinity;
  }

  get #session(): SessionRecord | undefined {
    return [...this.sessions.values()].at(-1);
  }

  #openTab(): void {
    const tab = (this.#tab = openTab(this.phone, {
      beforeStep: (step) => {
        if (!step.verdict && !step.error) this.#reach("journal");
        return this.#wait(2, 30);
      },
      afterStep: (step) => this.stored.push({ at: clock.now(), step }),
      afterSession: (record) => {
        this.sessions.set(record.sessionId, record);
        if (!record.flow || record.outcome) return;
        // A flow stores its place, and then turns to its next step.
        this.#reach("decide");
        this.#isClearing = true;
      },
    }));
    tab.approvals.onChange.on(() => {
      const [request] = tab.approvals.list();
      const [snapshot] = tab.approvals.snapshots();
      if (request && snapshot)
        void this.#answer(tab, request, targetOn(viewIn(snapshot.image), request.touches[0]));
    });
  }

  /** The user judges by the picture. Before the fault, they deny nothing that would end the run. */
  async #answer({ approvals }: ErrandTab, request: ApprovalRequest, shown: Label | null): Promise<void> {
    await this.#wait(200, 2000);
    this.#reach("approval wait");
    await this.#wait(200, 2000);
    if (!approvals.list().includes(request)) return;
    const isFirst = this.answers.every(({ approved }) => approved);
    const mayDeny = this.struck !== undefined || (isFirst && this.#getsOverSetbacks);
    const isWary = mayDeny && consequential.includes(shown) && this.plan.between(0, 3) === 0;
    const approved = shown !== "Delete all" && !isWary;
    this.answers.push({ at: clock.now(), request, shown, approved });
    await approvals.answer(request.approvalId, approved);
  }

  readonly #model: Drive = (session) => {
    const { driver, submits, kind, secondLook } = this.plan;
    session.secondLooks.askModel = async ({ image }, target, signal) => {
      await this.#wait(200, 900, signal);
      return opinionOn(targetOn(viewIn(image), "from" in target ? target.from : undefined), secondLook);
    };
    const planner: Planner = async (snapshot, { signal }) => {
      this.#isClearing = false;
      await this.#wait(100, 400, signal);
      this.#reach("decide");
      if (this.#strikes("model error", "fatal model error")) {
        this.#later(() => session.pauses.lift("person"));
        throw createError("model.cutOff");
      }
      await this.#wait(100, 400, signal);
      this.#isClearing = true;
      const denied = this.answers.filter(({ approved }) => !approved).map(({ shown }) => shown);
      const habits = { submits, usesSequences: driver === "sequences" };
      return { action: chooseAction(viewIn(snapshot.image), denied, habits), rationale: {} };
    };
    const isRepairable = ({ code }: { code: string }) => kind === "model error" && code === "model_error";
    const run = new Run(session, planner, clock, { isRepairable });
    return { toEnd: () => run.toEnd(), instruct: (text) => run.instruct(text), useProfile: () => undefined };
  };

  #watchPhone(): void {
    const { phone } = this;
    phone.onEvent.on((event) => {
      if (event === "picture") this.#reach("observe");
      if (event === "dumping" && this.#isClearing) this.#reach("tree wait");
      if (event === "state" && this.#isClearing) this.#reach("guard");
      if (event === "acknowledged") setTimeout(() => this.#reach("settle"), 30);
      if (event === "crash log") this.#reach("verify");
      if (event !== "input") return;
      this.#isClearing = false;
      this.#reach("dispatch");
    });
    phone.slowestDumpMs = () => (this.struck || this.#getsOverSetbacks ? 13_000 : 5000);
    let wasLost = false;
    phone.loses = () => (wasLost = this.#strikes("lost input", "lost input and acknowledgement"));
    phone.acknowledgement = () => {
      const isLostToo = wasLost && this.plan.kind === "lost input and acknowledgement";
      wasLost = false;
      if (isLostToo || this.#strikes("failed acknowledgement")) return "fails";
      return this.#strikes("hung acknowledgement") ? "hangs" : "given";
    };
  }

  /** A loss or a model error that falls due here strikes the next input or request. */
  #reach(stage: Stage): void {
    const { plan, app, phone } = this;
    const isThere = this.sessions.size >= plan.fromRow && app.progress >= plan.fromProgress;
    // Not on the last page, which a row finds still open from the row before.
    if (this.#isDue || stage !== plan.stage || !isThere || app.view.page === "done") return;
    this.#isDue = true;
    if (this.#strikes("dialog")) this.#show({ covered: true });
    if (this.#strikes("unplug", "unplug for good")) {
      phone.unplug();
      if (plan.kind === "unplug") this.#later(() => phone.replug());
    }
    if (this.#strikes("lock")) {
      this.#show({ locked: true });
      this.#later(() => this.#show({ locked: false }));
    }
    if (this.#strikes("stop")) this.#stop();
    if (this.#strikes("reload")) {
      this.#tab.close();
      this.#later(() => {
        phone.replug();
        this.#openTab();
        this.#reloaded.resolve();
      });
    }
  }

  #stop(): void {
    const { batches, sessions } = this.#tab;
    if (this.#batchId) void batches.stop(this.#batchId);
    else void sessions.stop(sessions.owner(deviceId)!, "person", createError("session.stopped"));
  }

  #strikes(...kinds: FaultKind[]): boolean {
    if (!this.#isDue || this.struck || !kinds.includes(this.plan.kind)) return false;
    this.struck = { inputsBefore: this.phone.inputs.length };
    return true;
  }

  #show(change: Partial<Pick<ErrandApp, "covered" | "locked">>): void {
    Object.assign(this.app, change);
    this.phone.redraw();
  }

  #later(repair: () => void): void {
    setTimeout(repair, this.plan.between(200, 20_000));
  }

  #wait(min: number, max: number, signal = never): Promise<void> {
    return clock.sleep(this.plan.between(min, max), signal);
  }
}

/** Lets simulated time pass until the work is over, or has plainly hung. */
async function simulate(work: Promise<unknown>): Promise<void> {
  const watched = { isOver: false };
  void Promise.allSettled([work]).then(() => (watched.isOver = true));
  for (let second = 0; second < patienceSeconds && !watched.isOver; second += 5)
    await vi.advanceTimersByTimeAsync(5000);
  if (watched.isOver) await work;
}
