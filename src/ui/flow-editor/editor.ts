import { batch, computed, signal, type Signal } from "@preact/signals";
import { grantableClasses } from "../../core/records/approval.ts";
import type { Result, TaplineError } from "../../core/messages/errors.ts";
import type { FlowOutline, FlowSummary, SavedText } from "../../core/records/flow-records.ts";
import type { FlowEdit, FlowParameter } from "../../core/flow.ts";
import type { CommandArguments } from "../../engine/api.ts";
import { call } from "../engine.ts";
import { readDrafts, storeDrafts, type Drafts } from "./drafts.ts";
import { keepOrder } from "./keep-order.ts";

export type SavedFlow = FlowSummary & { source: string };

/** One step's YAML while it is being typed. */
export type StepEdit = Extract<FlowEdit, { yaml: string }>;

/** One flow's text. Both views change it, and it stays a draft in this browser until it is saved. */
export class FlowEditor {
  /** Null until the first save. */
  readonly saved: Signal<SavedFlow | null>;
  /** The outline of the last text that could be parsed. */
  readonly outline = signal<FlowOutline | null>(null);
  /** The outline's parameters, in the order in which they were first shown. */
  readonly parameters = signal<FlowParameter[]>([]);
  /** Why the present text cannot be read. */
  readonly problem = signal<TaplineError | null>(null);
  /** Why the last command failed. */
  readonly error = signal<TaplineError | null>(null);
  readonly stepError = signal<TaplineError | null>(null);
  /** The parameters that the last save made secret. */
  readonly madeSecret = signal<SavedText["madeSecret"]>(undefined);
  /** Another tab has deleted the saved flow. */
  readonly isDeleted = signal(false);
  readonly view = signal<"steps" | "yaml">("steps");

  readonly text = computed(() => this.#drafts.value.text);
  readonly #step = computed(() => this.#drafts.value.step);
  readonly stepEdit = computed(() => JSON.parse(this.#step.value) as StepEdit | null);
  /** What a run needs: the flow's own parameters, then those that the flows which it runs leave open. */
  readonly runParameters = computed(() => {
    const own = this.parameters.value;
    const saved = this.isChanged.value ? undefined : this.saved.value?.parameters;
    // Only the saved flow's list leaves out a name that one of the flows which it runs reads.
    return saved?.map((parameter) => own.find(({ name }) => name === parameter.name) ?? parameter) ?? own;
  });
  readonly isChanged = computed(() => this.text.value !== this.#original || this.stepEdit.value !== null);
  /** The saved flow is no longer the one that the changes began from. */
  readonly hasConflict = computed(() => {
    const { base } = this.#drafts.value;
    return this.isChanged.value && base !== "" && base !== String(this.saved.value?.revision);
  });

  readonly #drafts: Signal<Drafts>;
  /** Of a flow that is not saved yet. */
  readonly #start: { place: string; text: string };
  #queue: Promise<unknown> = Promise.resolve();

  constructor(place: string, original: string, saved: SavedFlow | null) {
    this.saved = signal(saved);
    this.#start = { place, text: original };
    this.#drafts = signal(readDrafts(place, original));
  }

  /** Call `read` when the typing pauses. */
  write(text: string): void {
    batch(() => {
      this.#change({ text });
      this.error.value = null;
    });
  }

  setStepEdit(edit: StepEdit | null): void {
    batch(() => {
      this.#change({ step: JSON.stringify(edit) });
      this.stepError.value = null;
    });
  }

  async read(): Promise<void> {
    const source = this.text.value;
    const result = await this.#outlineOf(source);
    if (source === this.text.value) this.#show(result);
  }

  edit(edit: FlowEdit): Promise<boolean> {
    return this.#enqueue(() => this.#apply(edit, this.error));
  }

  /** Adds steps after the last one, and gives the number of steps. Undefined when `error` says why not. */
  append(yaml: string): Promise<number | undefined> {
    return this.#enqueue(async () => {
      const outline = await this.#outlineOf(this.text.value);
      if (!this.#succeeded(outline)) return undefined;
      const isAdded = await this.#apply(
        { kind: "insert", path: [outline.value.steps.length], yaml },
        this.error,
      );
      return isAdded ? this.outline.value?.steps.length : undefined;
    });
  }

  /** What follows `#/flows/` in its address. */
  get place(): string {
    return this.saved.value?.flowId ?? this.#start.place;
  }

  /** The parameter is given by its index in `parameters`, since an edit that is still under way may rename it. */
  editParameter(place: number, change: Partial<FlowParameter>): Promise<boolean> {
    return this.#enqueue(async () => {
      const from = this.parameters.value[place];
      return (
        from !== undefined &&
        this.#apply({ kind: "parameter", name: from.name, to: { ...from, ...change } }, this.error)
      );
    });
  }

  /** False when the open step cannot be read, and so stays open. */
  applyStepEdit(): Promise<boolean> {
    return this.#enqueue(() => this.#applyStepEdit());
  }

  /**
   * Returns the flow's id, or undefined when the page shows why it was not saved. `overwrite` replaces what
   * another tab has saved meanwhile.
   */
  save({ overwrite = false } = {}): Promise<string | undefined> {
    return this.#enqueue(async () => {
      if (!(await this.#applyStepEdit())) return undefined;
      const known = this.saved.value?.flowId;
      if (known !== undefined && !this.isChanged.value) return known;
      const source = this.text.value;
      await this.read();
      const revision = Number((!overwrite && this.#drafts.value.base) || this.saved.value?.revision);
      const stored = await call("save_flow", {
        source,
        ...(known !== undefined && { flowId: known, revision }),
      });
      if (!stored.ok) await this.#follow();
      const flow = stored.ok ? await call("get_flow", { flowId: stored.value.flowId }) : stored;
      if (!this.#succeeded(flow)) return undefined;
      const typedSince = this.text.value === source ? null : this.text.value;
      batch(() => {
        this.#dropDrafts();
        this.saved.value = flow.value;
        if (stored.ok && stored.value.madeSecret) this.madeSecret.value = stored.value.madeSecret;
        this.#drafts.value = { text: flow.value.source, step: "null", base: "" };
        if (typedSince !== null) this.write(typedSince);
      });
      await this.read();
      return flow.value.flowId;
    });
  }

  /** Keeps the changes as a flow of their own, and gives its id. */
  saveAsCopy(): Promise<string | undefined> {
    return this.#enqueue(async () => {
      const flowId = this.saved.value?.flowId;
      if (flowId === undefined || !(await this.#applyStepEdit())) return undefined;
      const copy = await call("copy_flow", { flowId, source: this.text.value });
      if (!this.#succeeded(copy)) return undefined;
      this.#dropDrafts();
      return copy.value.flowId;
    });
  }

  /** Loads what another tab has saved. Unsaved changes stay as they are. */
  refresh(): Promise<void> {
    return this.#enqueue(() => this.#follow());
  }

  /** Tabs share the drafts' storage, so another may have replaced this one's, or removed them by saving. */
  keepDrafts(): void {
    if (this.isChanged.value) this.#storeDrafts();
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
    const seen = {
      ...before.grants,
      classes: grantableClasses.filter((name) => before.grants.classes.includes(name)),
    };
    const stored = await this.#enqueue(() =>
      call("set_flow_grants", { flowId: before.flowId, grants, seen }),
    );
    const now = this.saved.value;
    const hasStored = this.#succeeded(stored);
    // A later change of a checkbox has not been saved yet.
    if (now.grants === grants)
      this.saved.value = { ...now, grants: hasStored ? stored.value.grants : before.grants };
  }

  async #follow(): Promise<void> {
    const known = this.saved.value;
    if (!known) return;
    const flow = await call("get_flow", { flowId: known.flowId });
    this.isDeleted.value = !flow.ok && flow.error.code === "flow_not_found";
    if (flow.ok) {
      const text = this.isChanged.value ? this.text.value : flow.value.source;
      batch(() => {
        this.saved.value = flow.value;
        this.#drafts.value = { ...this.#drafts.value, text };
        this.#change({});
      });
    }
    this.keepDrafts();
    await this.read();
  }

  /** Edits run in order, so that a save includes the edit that leaving a field has just started. */
  #enqueue<Value>(work: () => Promise<Value>): Promise<Value> {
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

  get #original(): string {
    return this.saved.value?.source ?? this.#start.text;
  }

  #change(change: Partial<Drafts>): void {
    const before = this.#drafts.value;
    const wasChanged = this.isChanged.value;
    const { text, step } = { ...before, ...change };
    const isChanged = text !== this.#original || step !== "null";
    const base = isChanged ? before.base || String(this.saved.value?.revision ?? "") : "";
    this.#drafts.value = { text, step, base };
    if (isChanged || wasChanged) this.#storeDrafts();
  }

  #storeDrafts(): void {
    storeDrafts(this.place, this.#original, this.#drafts.value);
  }

  #dropDrafts(): void {
    this.write(this.#original);
    this.setStepEdit(null);
  }

  #succeeded<Value>(result: Result<Value>): result is { ok: true; value: Value } {
    this.error.value = result.ok ? null : result.error;
    return result.ok;
  }
}
