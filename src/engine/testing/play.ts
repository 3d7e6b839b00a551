import type { StandInModel } from "../../../e2e/support/stand-in-model.ts";
import type { StepRecord } from "../../core/records/records.ts";
import type { RemotePhone } from "../../demo/testing/remote-phone.ts";

export type Played = string | Record<string, unknown> | (() => Promise<object>);

export const finish = { action: "finish", outcome: "completed", summary: "Done." };

/** Plays these steps in order; a string is a tap on that label. It always claims that nothing has an effect. */
export function play(model: Pick<StandInModel, "answerWith">, phone: RemotePhone, steps: Played[]) {
  model.answerWith(async ({ text }) => {
    const step = steps[text.match(/^\d+\. \{/gm)?.length ?? 0] ?? finish;
    return {
      effect: "none",
      ...(typeof step === "string"
        ? { action: "tap", ...(await phone.pointOf(step)) }
        : typeof step === "function"
          ? await step()
          : step),
    };
  });
}

/** Has the stand-in take these steps, one a request, and then finish. A string is a tap on that label. */
export function playOnce(
  model: Pick<StandInModel, "answerWith">,
  phone: RemotePhone,
  steps: (string | object)[],
) {
  let before: number | undefined;
  model.answerWith(async ({ text }) => {
    // Counted from the history, since a request that is dropped for a late page comes again.
    const sent = text.match(/^\d+\. \{(?!.*Not sent)/gm)?.length ?? 0;
    const step = steps[sent - (before ??= sent)] ?? finish;
    return typeof step === "string" ? { action: "tap", ...(await phone.pointOf(step)) } : step;
  });
}

/** How each target was found, by its label. */
export const howFound = (steps: StepRecord[]) =>
  steps.flatMap(({ replayed, verdict }) =>
    replayed?.foundBy && verdict ? [[replayed.label, replayed.foundBy]] : [],
  );
