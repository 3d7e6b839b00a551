import type { StandInModel } from "../../../e2e/support/stand-in-model.ts";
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
