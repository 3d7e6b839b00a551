import type { Clock } from "../../core/clock.ts";
import { canAnswerQuestions, secondLook } from "../../model/second-look.ts";
import type { ModelPlannerParts } from "../model-planner.ts";
import { refuseIfSecretShows } from "../secrecy.ts";
import type { Session } from "../session.ts";
import type { AskModel } from "./second-looks.ts";

interface Parts extends Pick<ModelPlannerParts, "choose" | "fetch"> {
  session: Session;
  clock: Clock;
}

/** Asks the run's own model, or the one that sees for a text-only model. Whatever goes wrong leaves the target unknown. */
export function modelSecondLook({ session, choose, fetch, clock }: Parts): AskModel {
  const { logbook, budget } = session;
  return async (sight, target, signal) => {
    const done = new AbortController();
    const limited = budget.timeUp(AbortSignal.any([signal, done.signal]));
    try {
      const { endpoint, locator = endpoint } = await choose();
      // A black picture, as of a secure window, shows the model nothing to judge by.
      if (!canAnswerQuestions(locator) || sight.facts.notice) return undefined;
      const limits = logbook.record.settings;
      await refuseIfSecretShows(logbook.secrecy, sight, limits.readBackWaitMs, clock, limited);
      const onUsage = logbook.spend.bind(logbook);
      return await secondLook(locator, sight.image, target, {
        fetch,
        signal: limited,
        limits,
        onUsage,
        onProgress: () => undefined,
      });
    } catch {
      limited.throwIfAborted();
      return undefined;
    } finally {
      done.abort();
    }
  };
}
