import type { ControlSignature } from "../../core/records/allowance.ts";
import type { EffectClass } from "../../core/records/approval.ts";
import { coordinateSpace, project } from "../../core/geometry.ts";
import type { LookTarget } from "../../model/second-look.ts";
import { isNewPage } from "../../vision/difference.ts";
import type { LumaGrid } from "../../vision/luma-grid.ts";
import type { Snapshot } from "../observe/snapshot.ts";
import { isSameControl, signatureOf, type UnknownTarget } from "./signature.ts";

/** Empty means harmless. Null: the model could not tell. Undefined: it cannot answer questions, and was not asked. */
export type Opinion = EffectClass[] | null | undefined;

export type AskModel = (snapshot: Snapshot, target: LookTarget, signal: AbortSignal) => Promise<Opinion>;

/** The cache is bounded because each entry holds a picture. */
const maxAnswers = 100;

/** Asks the session's model what an unknown target does, and caches each answer. */
export class SecondLooks {
  /** Set by a run that has a model. */
  askModel: AskModel | undefined;
  #answers: { control: ControlSignature; page: LumaGrid; classes: EffectClass[] }[] = [];

  async opinionOn(target: UnknownTarget, signal: AbortSignal): Promise<Opinion> {
    const { input, snapshot } = target;
    if (!this.askModel || input.kind === "text") return undefined;
    const page = snapshot.frame.grid;
    // The same "Continue" in the same place does something else on the next page.
    const known = this.#answers.findLast(
      (answer) => isSameControl(answer.control, target) && !isNewPage(answer.page, page, snapshot.ambient),
    );
    if (known) return known.classes;

    const question: LookTarget =
      input.kind === "touch"
        ? {
            gesture: input.gesture,
            from: project(input.at, coordinateSpace),
            to: input.to && project(input.to, coordinateSpace),
          }
        : { gesture: "enter" };
    const classes = await this.askModel(snapshot, question, signal);
    const control = signatureOf(target);
    if (classes && control) this.#answers = [...this.#answers, { control, page, classes }].slice(-maxAnswers);
    return classes;
  }
}
