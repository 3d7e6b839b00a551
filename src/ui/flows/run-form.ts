import { signal } from "@preact/signals";
import type { TaplineError } from "../../core/messages/errors.ts";
import type { FlowParameter } from "../../core/flow.ts";
import { boundText } from "../components/field.tsx";
import { call } from "../engine.ts";
import { runSideBySide } from "../state/groups.ts";
import type { FlowEditor } from "../flow-editor/editor.ts";

/** What the person chose for the next run. None of it is stored. */
export class RunForm {
  /** Empty for none. */
  readonly model = signal("");
  readonly askEveryStep = signal(false);
  readonly starting = signal(false);
  readonly error = signal<TaplineError | null>(null);

  readonly #editor: FlowEditor;
  /** Secrets are kept separately, so that one is not shown when its parameter stops being secret. */
  readonly #typed = { plain: signal(new Map<string, string>()), secret: signal(new Map<string, string>()) };

  constructor(editor: FlowEditor) {
    this.#editor = editor;
  }

  field({ name, secret }: FlowParameter): { value: string } {
    const typed = this.#typed[secret ? "secret" : "plain"];
    return boundText(
      () => typed.value.get(name) ?? "",
      (text) => (typed.value = new Map(typed.value).set(name, text)),
    );
  }

  /** Saves the flow and hands its secrets to the engine. Returns the flow's id, unless either failed. */
  async prepare(): Promise<string | undefined> {
    this.error.value = null;
    const flowId = await this.#editor.save();
    const values = this.#values(true);
    if (flowId === undefined || Object.keys(values).length === 0) return flowId;
    const entered = await call("enter_secrets", { flowId, values });
    if (!entered.ok) {
      this.error.value = entered.error;
      return undefined;
    }
    this.#typed.secret.value = new Map();
    const { saved } = this.#editor;
    saved.value &&= {
      ...saved.value,
      enteredSecrets: [...saved.value.enteredSecrets, ...Object.keys(values)],
    };
    return flowId;
  }

  async start(deviceIds: string[]): Promise<void> {
    this.starting.value = true;
    const flow = await this.prepare();
    if (flow !== undefined) {
      const args = {
        deviceIds,
        flow,
        params: this.#values(false),
        askEveryStep: this.askEveryStep.value,
        ...(this.model.value && { model: this.model.value }),
      };
      if (deviceIds.length > 1) await runSideBySide(this.#editor.saved.value?.name ?? "", args);
      else {
        const run = await call("run_flow", args);
        if (!run.ok) this.error.value = run.error;
      }
    }
    this.starting.value = false;
  }

  /** An empty field is left out, and so takes its default. */
  #values(secret: boolean): Record<string, string> {
    const parameters = this.#editor.runParameters.value.filter((each) => each.secret === secret);
    const entries = parameters.map((each) => [each.name, this.field(each).value] as const);
    return Object.fromEntries(entries.filter(([, value]) => value !== ""));
  }
}
