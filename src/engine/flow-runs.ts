import type { Clock } from "../core/clock.ts";
import { fault } from "../core/faults.ts";
import type { FlowRun } from "../core/flow-records.ts";
import type { SessionRecord } from "../core/records.ts";
import { shorten } from "../core/template.ts";
import type { Store } from "../store/store.ts";
import type { Assignment } from "./assignment.ts";
import { flowToolkit, type Flows, type RunnableFlow } from "./flows.ts";
import { profileOf, type ModelRuns } from "./model-runs.ts";
import type { ModelReference } from "./models.ts";
import type { Drive, SessionDetail, Sessions } from "./sessions.ts";

export interface FlowRequest {
  flow: RunnableFlow;
  params: Record<string, string>;
  assignment: Assignment;
  /** With none, no model is ever asked. */
  model: ModelReference | undefined;
  /** A batch's row starts clean, and must show its values on the phone. */
  batchId?: string;
  onOpen?: (sessionId: string) => Promise<void>;
}

interface Parts {
  flows: Flows;
  sessions: Sessions;
  modelRuns: ModelRuns;
  store: Store;
  clock: Clock;
}

/** Starts the sessions that a flow drives. */
export class FlowRuns {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async run({ flow, params, assignment, model, batchId, onOpen }: FlowRequest): Promise<SessionDetail> {
    if (assignment.deviceIds.length > 1) throw fault("session.onePhoneFlow");
    if (batchId !== undefined && flow.document.appId === null) throw fault("flow.needsApp");
    const drive = await this.#prepare(flow, params, model);
    const { flowId, name, source, grants } = flow;
    const { policy } = assignment;
    const granted = {
      ...policy,
      allowed: [...new Set([...policy.allowed, ...grants.classes])],
      permissions: grants.permissions,
    };
    const run = {
      flowId,
      name,
      source,
      params,
      batchId: batchId ?? null,
      done: null,
      mismatch: null,
      repairs: [],
    };
    const about = { model: null, profile: profileOf(model), flow: run };
    return this.#parts.sessions.run({ ...assignment, policy: granted }, about, drive, onOpen);
  }

  /** Throws what `run` would throw for the flow, its values and its model. */
  async check(
    flow: RunnableFlow,
    params: Record<string, string>,
    model: ModelReference | undefined,
  ): Promise<void> {
    await this.#prepare(flow, params, model);
  }

  /** For an interrupted session. Its place in the flow means nothing once a flow has been edited. */
  async takeUp(
    stored: SessionRecord,
    { flowId, source, params }: FlowRun,
    profile: string | undefined,
  ): Promise<Drive> {
    const { flows } = this.#parts;
    const flow = await flows.load(flowId === null ? { yaml: source } : { flow: flowId });
    const edited = (await flows.program(flow)).flows.find(({ updatedAt }) => updatedAt > stored.startedAt);
    if (edited) throw fault("flow.changedSince", { name: edited.name });
    return this.#prepare(flow, params, profile ?? stored.profile ?? undefined);
  }

  async #prepare(
    flow: RunnableFlow,
    params: Record<string, string>,
    model: ModelReference | undefined,
  ): Promise<Drive> {
    const { flows, modelRuns, store, clock } = this.#parts;
    const { Replay, Scope } = await flowToolkit();
    const program = await flows.program(flow);
    const declared = program.flows.flatMap(({ document }) => document.parameters);
    for (const name of Object.keys(params)) {
      const known = program.parameters.map((parameter) => parameter.name).join(", ") || "none";
      if (declared.some((each) => each.name === name && each.secret))
        throw fault("flow.secretAsParam", { name });
      if (!declared.some((each) => each.name === name))
        throw fault("flow.paramUnknown", { name: shorten(name, 80), known });
    }
    const entered = flows.secretsOf(flow.flowId);
    const secrets = program.parameters
      .filter(({ secret }) => secret)
      .map(({ name }) => {
        const value = Object.hasOwn(entered, name) ? entered[name] : undefined;
        if (value === undefined) throw fault("flow.secretMissing", { name });
        return [name, value] as const;
      });
    const scope = Scope.of(params, Object.fromEntries(secrets)).withHeader(flow.document.parameters);
    program.check(scope, model !== undefined);
    if (model !== undefined) await modelRuns.nameOf(model);

    return (session) => {
      for (const [, value] of secrets) session.logbook.secrecy.add(value);
      const modelRun = model === undefined ? undefined : modelRuns.on(session, model);
      const marks = (): ReturnType<Store["marks"]> => store.marks(session.record.sessionId);
      const replay = new Replay({ session, program, scope, model: modelRun, marks, clock });
      return {
        toEnd: () => replay.toEnd(),
        useProfile: (name) => modelRun?.useProfile(name),
        instruct(text) {
          if (!modelRun) throw fault("flow.noModelToTell");
          modelRun.instruct(text);
        },
      };
    };
  }
}
