import { batch, computed, signal, type Signal } from "@preact/signals";
import type { Result, TaplineError } from "../../core/errors.ts";
import type { FlowOutline, FlowSummary } from "../../core/flow-records.ts";
import type { FlowEdit, FlowParameter } from "../../core/flow.ts";
import type { CommandArguments } from "../../engine/api.ts";
import { call } from "../engine.ts";
import { draft, hasDraft } from "../state/draft.ts";
import { keepOrder } from "./keep-order.ts";

export type SavedFlow = FlowSummary & { source: string };

/** One step's YAML while it is being typed. */
export type StepEdit = Extract<FlowEdit, { yaml: string }>;

/** `place` is a flow's id, or the address of one that is not saved yet. */
export function hasUnsavedChanges(place: string): boolean {
  return hasDraft(`flow.${place}`) || hasDraft(`flowStep.${place}`);
}

/** One flow's text. Both views change it, and it stays a draft in this browser until it is saved. */
export class FlowEditor {
  /** Null until the first save. */
  readonly saved: Signal<SavedFlow | null>;
  /** Of the last text that could be read. */
  readonly outline = signal<FlowOutline | null>(null);
  /** The outline's, in the order in which they were first shown. */
  readonly parameters = signal<FlowParameter[]>([]);
  /** Why the present text cannot be read. */
  readonly problem = signal<TaplineError | null>(null);
  /** Why the last command failed. */
  readonly error = signal<TaplineError | null>(null);
  readonly stepError = signal<TaplineError | null>(null);
  readonly view = signal<"steps" | "yaml">("steps");

  readonly text = computed(() => this.#drafts.value.text.value);
  readonly stepEdit = computed(() => JSON.parse(this.#drafts.value.step.value) as StepEdit | null);
  /** What a run needs: the flow's own parameters, then those that the flows which it runs leave open. */
  readonly runParameters = computed(() => {
    const own = this.parameters.value;
    const saved = this.isChanged.value ? [] : (this.saved.value?.parameters ?? []);
    return [...own, ...saved.filter(({ name }) => !own.some((each) => each.name === name))];
  });
  readonly isChanged = computed(
    () => this.text.value !== this.#drafts.value.original || this.stepEdit.value !== null,
  );
  /** The saved flow is no longer the one that the changes began from. */
  readonly isOvertaken = computed(() => {
    const base = this.#drafts.value.base.value;
    return this.isChanged.value && base !== "" && base !== String(this.saved.value?.revision);
  });

  readonly #drafts: Signal<Drafts>;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(place: string, original: string, saved: SavedFlow | null) {
    this.saved = signal(saved);
    this.#drafts = signal(draftsAt(place, original));
  }

  /** Call `read` once the typing rests. */
  write(text: string): void {
    const drafts = this.#drafts.value;
    batch(() => {
      drafts.text.value = text;
      this.#noteBase();
      this.error.value = null;
    });
  }

  setStepEdit(edit: StepEdit | null): void {
    batch(() => {
      this.#drafts.value.step.value = JSON.stringify(edit);
      this.#noteBase();
      this.stepError.value = null;
    });
  }

  async read(): Promise<void> {
    const source = this.text.value;
    const result = await this.#outlineOf(source);
    if (source === this.text.value) this.#show(result);
  }

  edit(edit: FlowEdit): Promise<boolean> {
    return this.#inTurn(() => this.#apply(edit, this.error));
  }

  /** By its place in `parameters`, since an edit that is still under way may rename it. */
  editParameter(place: number, change: Partial<FlowParameter>): Promise<boolean> {
    return this.#inTurn(async () => {
      const from = this.parameters.value[place];
      return (
        from !== undefined &&
        this.#apply({ kind: "parameter", name: from.name, to: { ...from, ...change } }, this.error)
      );
    });
  }

  /** False when the open step cannot be read, and so stays open. */
  applyStepEdit(): Promise<boolean> {
    return this.#inTurn(() => this.#applyStepEdit());
  }

  /** Gives the flow's id, or undefined when the page shows why it was not saved. */
  save(): Promise<string | undefined> {
    return this.#inTurn(async () => {
      if (!(await this.#applyStepEdit())) return undefined;
      const known = this.saved.value?.flowId;
      if (known !== undefined && !this.isChanged.value) return known;
      const source = this.text.value;
      await this.read();
      const stored = await call("save_flow", { source, ...(known !== undefined && { flowId: known }) });
      const flow = stored.ok ? await call("get_flow", { flowId: stored.value.flowId }) : stored;
      if (!this.#succeeded(flow)) return undefined;
      const typedSince = this.text.value === source ? null : this.text.value;
      batch(() => {
        this.#dropDrafts();
        this.saved.value = flow.value;
        this.#drafts.value = draftsAt(flow.value.flowId, flow.value.source);
        if (typedSince !== null) this.write(typedSince);
      });
      return flow.value.flowId;
    });
  }

  async discard(): Promise<void> {
    this.#dropDrafts();
    await this.read();
  }

  async delete(flowId: string): Promise<boolean> {
    const deleted = this.#succeeded(await call("delete_flow", { flowId }));
    if (deleted) this.#dropDrafts();
    return deleted;
  }

  async setGrants(grants: CommandArguments<"set_flow_grants">["grants"]): Promise<void> {
    const before = this.saved.value;
    if (!before) return;
    this.saved.value = { ...before, grants };
    if (!this.#succeeded(await call("set_flow_grants", { flowId: before.flowId, grants })))
      this.saved.value = before;
  }

  /** So that a save holds the edit that leaving a field began just before it. */
  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work);
    this.#queue = done;
    return done;
  }

  async #applyStepEdit(): Promise<boolean> {
    const edit = this.stepEdit.value;
    if (edit && !(await this.#apply(edit, this.stepError))) return false;
    this.setStepEdit(null);
    return true;
  }

  async #apply(edit: FlowEdit, error: Signal<TaplineError | null>): Promise<boolean> {
    const edited = await call("edit_flow", { source: this.text.value, edit });
    const outline = edited.ok ? await this.#outlineOf(edited.value.source) : edited;
    error.value = outline.ok ? null : outline.error;
    if (!edited.ok || !outline.ok) return false;
    batch(() => {
      this.write(edited.value.source);
      this.#show(outline);
    });
    return true;
  }

  #outlineOf(source: string): Promise<Result<FlowOutline>> {
    const flowId = this.saved.value?.flowId;
    return call("read_flow", { source, ...(flowId !== undefined && { flowId }) });
  }

  #show(result: Result<FlowOutline>): void {
    batch(() => {
      if (result.ok) {
        this.outline.value = result.value;
        this.parameters.value = keepOrder(this.parameters.value, result.value.parameters);
      }
      this.problem.value = result.ok ? null : result.error;
    });
  }

  #noteBase(): void {
    const { base } = this.#drafts.value;
    base.value = this.isChanged.value ? base.value || String(this.saved.value?.revision ?? "") : "";
  }

  #dropDrafts(): void {
    this.write(this.#drafts.value.original);
    this.setStepEdit(null);
  }

  #succeeded<Value>(result: Result<Value>): result is { ok: true; value: Value } {
    this.error.value = result.ok ? null : result.error;
    return result.ok;
  }
}

interface Drafts {
  original: string;
  text: Signal<string>;
  /** A `StepEdit`, or null, as JSON. */
  step: Signal<string>;
  /** The revision that the changes began from. */
  base: Signal<string>;
}

function draftsAt(place: string, original: string): Drafts {
  return {
    original,
    text: draft(`flow.${place}`, original),
    step: draft(`flowStep.${place}`, "null"),
    base: draft(`flowBase.${place}`),
  };
}
