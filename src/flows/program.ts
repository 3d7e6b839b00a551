import { createError } from "../core/messages/errors.ts";
import type { FlowDocument, FlowParameter, FlowStep, FlowText, StepOf } from "../core/flow.ts";
import type { FlowGrants, Recording } from "../core/records/flow-records.ts";
import type { Scope } from "./scope.ts";

export interface RunnableFlow {
  /** It is null for a flow that was given as text. Such a flow has no recordings and no grants. */
  flowId: string | null;
  name: string;
  source: string;
  document: FlowDocument;
  recordings: readonly Recording[];
  grants: FlowGrants;
  revision: number;
  updatedAt: number;
}

const maxReachedSteps = 20_000;

/** Maestro's `runFlow` names a file, so the folders and the extension are not part of the name. */
export function isFlowNamed(name: string, reference: string): boolean {
  const fold = (text: string): string => text.normalize("NFC").trim().toLowerCase();
  return [reference, reference.replace(/^.*[/\\]|\.ya?ml$/gi, "")].some((each) => fold(each) === fold(name));
}

export function nestedSteps(step: FlowStep): readonly FlowStep[] {
  return ("commands" in step ? step.commands : undefined) ?? [];
}

export function allSteps(steps: readonly FlowStep[]): FlowStep[] {
  return steps.flatMap((step) => [step, ...allSteps(nestedSteps(step))]);
}

/** A flow together with the saved flows that it can run. */
export class Program {
  readonly root: RunnableFlow;
  readonly #find: (reference: string) => RunnableFlow | undefined;

  constructor(root: RunnableFlow, find: (reference: string) => RunnableFlow | undefined) {
    this.root = root;
    this.#find = find;
  }

  /** The root and every flow that it calls. A missing flow is skipped here, and `check` refuses it. */
  get flows(): RunnableFlow[] {
    const reached = new Map([[this.root.flowId, this.root]]);
    for (const { document } of reached.values()) {
      for (const step of allSteps(document.steps)) {
        const called = step.command === "runFlow" && step.file !== undefined && this.#find(step.file);
        if (called && !reached.has(called.flowId)) reached.set(called.flowId, called);
      }
    }
    return [...reached.values()];
  }

  /** The root's parameters, then those that the called flows need and that no `runFlow` supplies. */
  get parameters(): FlowParameter[] {
    const { flows, root } = this;
    const passed = flows
      .flatMap(({ document }) => allSteps(document.steps))
      .flatMap((step) => (step.command === "runFlow" ? Object.keys(step.env ?? {}) : []));
    const byName = new Map<string, FlowParameter>();
    for (const flow of flows) {
      for (const parameter of flow.document.parameters) {
        const isOpen = flow === root || (parameter.fallback === null && !passed.includes(parameter.name));
        if (isOpen && !byName.has(parameter.name)) byName.set(parameter.name, parameter);
      }
    }
    const declared = flows.flatMap(({ document }) => document.parameters);
    // `PASSWORD: ${PASSWORD}` under a `runFlow` must not make plain text of the other flow's secret.
    return [...byName.values()].map((parameter) =>
      parameter.fallback === null
        ? (declared.find(({ name, secret }) => secret && name === parameter.name) ?? parameter)
        : parameter,
    );
  }

  calledBy({ file = "", line = 0 }: StepOf<"runFlow">, caller: RunnableFlow): RunnableFlow {
    const called = this.#find(file);
    if (!called) throw createError("flow.calledUnknown", { line, flow: caller.name, name: file });
    return called;
  }

  /** Throws, before anything is sent, any error that would stop the run halfway whatever the phone shows. */
  check(scope: Scope, hasModel: boolean): void {
    let reached = 0;
    const visit = (
      steps: readonly FlowStep[],
      values: Scope,
      flow: RunnableFlow,
      callers: RunnableFlow[],
    ): void => {
      for (const step of steps) {
        if (++reached > maxReachedSteps)
          throw createError("flow.tooManyCalls", { flow: this.root.name, max: maxReachedSteps });
        const where = { line: step.line ?? 0, flow: flow.name };
        if (step.command === "askModel" && !hasModel) throw createError("flow.needsModel", where);
        if (step.command === "inputText") values.text(step.text);
        for (const text of [flow.document.appId ?? "", ...openTextsOf(step)]) {
          const name = values.secretIn(text);
          if (name !== undefined) throw createError("flow.secretMisused", { ...where, name });
        }
        const inner = step.command === "runFlow" ? values.withEnv(step.env) : values;
        visit(nestedSteps(step), inner, flow, callers);
        if (step.command !== "runFlow" || step.file === undefined) continue;
        const called = this.calledBy(step, flow);
        const running = [...callers, flow];
        if (running.some(({ flowId }) => flowId === called.flowId))
          throw createError("flow.callsItself", { ...where, name: called.name });
        visit(called.document.steps, inner.withHeader(called.document.parameters), called, running);
      }
    };
    visit(this.root.document.steps, scope, this.root, []);
  }
}

/** The texts of a step that end up in records, in a command line or with a model, and so must hold no secret. */
function openTextsOf(step: FlowStep): FlowText[] {
  const closed = ["commands", "env", "file", "label", ...(step.command === "inputText" ? ["text"] : [])];
  const textsIn = (value: unknown): FlowText[] => {
    if (typeof value === "string") return [value];
    return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
  };
  return Object.entries(step).flatMap(([field, value]) => (closed.includes(field) ? [] : textsIn(value)));
}
