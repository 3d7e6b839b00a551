import { createError } from "../core/messages/errors.ts";
import type { FlowParameter, FlowStep } from "../core/flow.ts";
import { commandOf, referenceOf, textsOf } from "./commands/table.ts";
import { allSteps, envOf, nestedSteps, type RunnableFlow } from "./runnable-flow.ts";
import type { Scope } from "./scope.ts";

const maxReachedSteps = 20_000;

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
        const name = referenceOf(step, "flow")?.name;
        const called = name !== undefined && this.#find(name);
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
      .flatMap((step) => Object.keys(envOf(step)));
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

  /** The flow that the step calls, or undefined if it calls none. */
  calledBy(step: FlowStep, caller: RunnableFlow): RunnableFlow | undefined {
    const name = referenceOf(step, "flow")?.name;
    if (name === undefined) return undefined;
    const called = this.#find(name);
    if (!called) throw createError("flow.calledUnknown", { line: step.line ?? 0, flow: caller.name, name });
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
        if (commandOf(step).needsModel && !hasModel) throw createError("flow.needsModel", where);
        const appId = { text: flow.document.appId ?? "", acceptsSecret: false };
        for (const { text, acceptsSecret } of [appId, ...textsOf(step)]) {
          // This throws if a value is missing or too long.
          values.text(text);
          const name = values.secretIn(text);
          if (name !== undefined && !acceptsSecret)
            throw createError("flow.secretMisused", { ...where, name });
        }
        const inner = values.withEnv(envOf(step));
        visit(nestedSteps(step), inner, flow, callers);
        const called = this.calledBy(step, flow);
        if (!called) continue;
        const running = [...callers, flow];
        if (running.some(({ flowId }) => flowId === called.flowId))
          throw createError("flow.callsItself", { ...where, name: called.name });
        visit(called.document.steps, inner.withHeader(called.document.parameters), called, running);
      }
    };
    visit(this.root.document.steps, scope, this.root, []);
  }
}
