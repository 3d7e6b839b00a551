import type { Session } from "../../agent/session/session.ts";
import { ignoreErrors } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { createError, toCodedError } from "../../core/messages/errors.ts";
import { shorten } from "../../core/messages/template.ts";
import { isFailure, type SuiteAttempt, type SuiteFlow, type SuiteRecord } from "../../core/records/suite.ts";
import type { RunnableFlow } from "../../flows/runnable-flow.ts";
import { abandoned, refusedEnding, sessionEnding, untried, type Ending } from "../../flows/suite/attempt.ts";
import { EnvMasker } from "../../flows/suite/env-masker.ts";
import type { LearnedSecrets } from "../../flows/suite/learned-secrets.ts";
import { originsOf, secretsAt } from "../../flows/suite/secret-origins.ts";
import { shareOut } from "../../flows/suite/share-out.ts";
import type { Workspace } from "../../flows/workspace/workspace.ts";
import type { PhoneAccess } from "../access/phone-access.ts";
import type { FlowRuns } from "../flows/flow-runs.ts";
import { ChosenModel } from "../models/chosen-model.ts";
import type { ModelReference, Models } from "../models/models.ts";
import type { Sessions } from "../sessions/sessions.ts";
import type { TaskRequest } from "../sessions/task-request.ts";
import { originsNow } from "../workspaces/origins.ts";
import { FailureEvidence, type EvidenceDeps } from "./failure-evidence.ts";
import { limitPauses } from "./pause-limit.ts";
import { placeOfRefusal, problemOf, secretNamesIn, valuesFor } from "./suite-plan.ts";

export interface SuiteRunDeps extends EvidenceDeps {
  flowRuns: FlowRuns;
  sessions: Sessions;
  access: PhoneAccess;
  models: Models;
  clock: Clock;
}

/** What a run or a rerun is given, and what is never stored. */
export interface SuiteRequest {
  /** Its phones are the suite's. Each flow gets one of them. */
  taskRequest: TaskRequest;
  env: Record<string, string>;
  model: ModelReference | undefined;
  /** What scripts may reach beside the workspace's own origins. */
  origins: readonly string[];
}

/** A suite from its start or a rerun to its end, with one session for each flow. */
export class SuiteRun {
  readonly deviceIds: readonly string[];
  readonly #request: SuiteRequest;
  readonly #workspace: Workspace;
  readonly #deps: SuiteRunDeps;
  readonly #onSaved: () => void;
  readonly #stop = new AbortController();
  readonly #masker: EnvMasker;
  readonly #secrets: LearnedSecrets;
  readonly #evidence: FailureEvidence;
  readonly #model: ChosenModel | undefined;
  /** By phone id: the flow's session, or its objective while it waits for the phone. */
  readonly #working = new Map<string, Session | string>();
  #record: SuiteRecord;

  constructor(
    record: SuiteRecord,
    workspace: Workspace,
    request: SuiteRequest,
    secrets: LearnedSecrets,
    deps: SuiteRunDeps,
    onSaved: () => void,
  ) {
    this.deviceIds = request.taskRequest.deviceIds;
    this.#record = record;
    this.#workspace = workspace;
    this.#request = request;
    this.#deps = deps;
    this.#onSaved = onSaved;
    this.#masker = new EnvMasker(request.env, secretNamesIn(workspace));
    this.#secrets = secrets;
    for (const secret of secretsAt(record.secretOrigins ?? [], { env: request.env, workspace }))
      secrets.add(secret);
    for (const secret of secrets.values) this.#masker.add(secret);
    this.#evidence = new FailureEvidence(request.env, this.#masker, deps);
    this.#model = request.model === undefined ? undefined : new ChosenModel(request.model, deps.models);
  }

  get record(): SuiteRecord {
    return this.#record;
  }

  /** Runs the pending flows. It throws only if the ending could not be stored. */
  async toEnd(): Promise<void> {
    const { clock } = this.#deps;
    const startedAt = clock.now();
    const stopNoting = this.#secrets.onLearned.on((secret) => this.#noteSecret(secret));
    const halt = await shareOut(
      this.#record.flows.filter(({ state }) => state === "pending"),
      {
        deviceIds: this.deviceIds,
        continueOnFailure: this.#record.continueOnFailure,
        stopped: this.#stop.signal,
        run: (flow, deviceId) => this.#runAndSave(flow, deviceId),
        skip: (flows, reason) => flows.forEach((flow) => this.#replace(abandoned(flow, reason))),
      },
    ).finally(stopNoting);
    const { flows, spentMs } = this.#record;
    this.#record = {
      ...this.#record,
      flows: halt ? flows.map((flow) => abandoned(flow, halt)) : flows,
      spentMs: spentMs + Math.round(clock.now() - startedAt),
      isEnded: true,
      halt,
    };
    await this.#deps.store.suites.put(this.#record);
  }

  async stop(): Promise<void> {
    this.#stop.abort();
    const stopped = createError("suite.stopped");
    this.#deps.access.stopWaiting(
      ({ deviceIds: [deviceId = ""], claimant }) => this.#working.get(deviceId) === claimant.objective,
      stopped,
    );
    const sessions = [...this.#working.values()].filter((each) => typeof each !== "string");
    await Promise.allSettled(sessions.map((session) => session.close("cancelled", stopped.message, stopped)));
  }

  #noteSecret(secret: string): void {
    this.#masker.add(secret);
    const origins = originsOf(secret, { env: this.#request.env, workspace: this.#workspace });
    this.#record = { ...this.#record, secretOrigins: [...(this.#record.secretOrigins ?? []), ...origins] };
    // A reload may come before the flow ends. If this write fails, the flow's own reports that.
    void ignoreErrors(() => this.#deps.store.suites.put(this.#record));
  }

  async #runAndSave(flow: SuiteFlow, deviceId: string): Promise<Ending> {
    const ending = await this.#run(flow, deviceId).finally(() => this.#working.delete(deviceId));
    const unsaved = await this.#save(flow, this.#masker.mask(ending.attempt)).then(
      () => undefined,
      (error: unknown) => toCodedError(error).toJSON(),
    );
    const halt = ending.halt ?? unsaved;
    // The person's Stop of one session is meant for the phones that go on beside it, too.
    if (halt?.code === "cancelled") await this.stop();
    return { ...ending, ...(halt && { halt }) };
  }

  async #run(flow: SuiteFlow, deviceId: string): Promise<Ending> {
    const workspace = this.#workspace;
    const problem = problemOf(workspace, flow.path);
    if (problem) return refusedEnding(problem.reason, problem.failedStep);
    try {
      return await this.#runSession(flow, workspace.requireFlow(flow.path), deviceId);
    } catch (error) {
      const cause = toCodedError(error).toJSON();
      const reason = this.#masker.mask(cause);
      const working = this.#working.get(deviceId);
      // Its session could not be stored to the end, and may have sent input.
      if (typeof working === "object") {
        const { sessionId } = working.record;
        return { attempt: { ...untried, state: "unknown", sessionId, reason }, halt: reason };
      }
      return refusedEnding(reason, placeOfRefusal(workspace, flow.path, cause));
    }
  }

  async #runSession(flow: SuiteFlow, runnable: RunnableFlow, deviceId: string): Promise<Ending> {
    const { flowRuns, sessions } = this.#deps;
    const { taskRequest, env, model } = this.#request;
    const shard = this.deviceIds.indexOf(deviceId);
    const objective = shorten(flow.name, 80);
    this.#working.set(deviceId, objective);
    await this.#model?.catchUp();
    const values = valuesFor(runnable, {
      MAESTRO_SHARD_ID: String(shard + 1),
      MAESTRO_SHARD_INDEX: String(shard),
      ...env,
    });
    let keepEvidence: (() => Promise<void>) | undefined;
    let stopSharing: (() => void) | undefined;
    const running = flowRuns.run({
      flow: runnable,
      suiteId: this.#record.suiteId,
      videoBudget: this.#evidence.videoBudget,
      params: {},
      ...values,
      origins: () => originsNow(this.#workspace, this.#request.origins, this.#deps.store),
      model: this.#model?.profile ?? model,
      taskRequest: { ...taskRequest, deviceIds: [deviceId], objective },
      onOpen: async (sessionId) => {
        const { session } = await sessions.requireOpen(sessionId);
        const { startedAt, phoneNames } = session.record;
        this.#working.set(deviceId, session);
        limitPauses(session, this.#deps.clock);
        this.#masker.shareWith(session);
        stopSharing = this.#secrets.shareWith(session);
        keepEvidence = this.#evidence.collect(session, runnable);
        const phone = phoneNames?.[deviceId] ?? null;
        await this.#save(flow, { ...untried, state: "running", sessionId, phone, startedAt });
        if (this.#stop.signal.aborted) await this.stop();
        // A first step such as launchApp would not wait for the tree of the screen that the last flow has left.
        const { masker } = session.history;
        if (masker.hasSecrets)
          await ignoreErrors(async () => masker.noteFirstScreen(await session.observe({ elements: true })));
      },
    });
    try {
      const ending = sessionEnding(await running);
      if (isFailure(ending.attempt)) await ignoreErrors(() => keepEvidence?.());
      return ending;
    } finally {
      stopSharing?.();
    }
  }

  async #save(flow: SuiteFlow, attempt: SuiteAttempt): Promise<void> {
    this.#replace({ ...flow, ...attempt });
    await this.#deps.store.suites.put(this.#record);
    this.#onSaved();
  }

  #replace(flow: SuiteFlow): void {
    const flows = this.#record.flows.map((each) => (each.path === flow.path ? flow : each));
    this.#record = { ...this.#record, flows };
  }
}
