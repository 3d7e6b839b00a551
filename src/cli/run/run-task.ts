import { abortable, ignoreErrors, whenAborted } from "../../core/async/abort.ts";
import { CodedError, createError } from "../../core/messages/errors.ts";
import type { OutputSchema } from "../../core/output.ts";
import type { Settings } from "../../core/settings.ts";
import type { CommandArguments } from "../../engine/api.ts";
import type { PageLink } from "../browser/page-link.ts";
import { withWindow, type TaplineWindow } from "../browser/window.ts";
import { say } from "../messages/say.ts";
import { asSetupError, readyModel, type modelOf } from "../model-choice.ts";
import { attend } from "../person/attend.ts";
import { tellOfHold } from "../person/holds.ts";
import { connectPhones, type PhoneChoice } from "../phones/choose.ts";
import { LiveSteps } from "./live-steps.ts";
import { report, type RunResult } from "./report.ts";

type Request = CommandArguments<"run_task">;

interface RunOptions extends PhoneChoice, Pick<Request, "task" | "allow"> {
  model: ReturnType<typeof modelOf>;
  output: OutputSchema | undefined;
  maxSteps?: number;
  timeLimit?: number;
  json?: boolean;
  headless?: boolean;
}

const lostRun = { message: say("run.lost"), executionState: "outcome_unknown" } as const;

export async function runTask(options: RunOptions, interrupted: AbortSignal): Promise<void> {
  try {
    interrupted.throwIfAborted();
    await withWindow(options, async (window) => {
      interrupted.throwIfAborted();
      const request = await abortable(prepare(window, options), interrupted);
      attend(window);
      report(await follow(window.link, request, interrupted), options);
      await tellOfHold(window, request.deviceIds);
    });
  } catch (thrown) {
    if (!interrupted.aborted) throw thrown;
    const error = createError("session.stopped").toJSON();
    report({ sessionId: null, outcome: "cancelled", summary: error.message, error, steps: [] }, options);
  }
}

async function prepare(window: TaplineWindow, options: RunOptions): Promise<Request> {
  const { task, output, allow } = options;
  const model = await readyModel(window, options.model);
  const deviceIds = await connectPhones(window, options);
  const limits = limitsOf(options, await window.link.call("settings", {}));
  return { task, output, allow, model, deviceIds, limits };
}

function limitsOf({ maxSteps, timeLimit }: RunOptions, saved: Settings): Partial<Settings> {
  return {
    // The limit on inputs rises with it, or it would end a longer run first.
    ...(maxSteps && { maxSteps, maxOperations: Math.max(saved.maxOperations, 2 * maxSteps) }),
    ...(timeLimit && { timeLimitMs: 1000 * timeLimit }),
  };
}

/** Throws only if the engine refuses to begin. */
async function follow(link: PageLink, request: Request, interrupted: AbortSignal): Promise<RunResult> {
  let begun: { sessionId: string; steps: LiveSteps } | undefined;
  const stopLooking = link.onEvent.on((event) => {
    if (event.type !== "session") return;
    const { sessionId, status, deviceIds } = event.session;
    if (status === "ended" || !deviceIds.some((id) => request.deviceIds.includes(id))) return;
    stopLooking();
    begun = { sessionId, steps: new LiveSteps(link, sessionId) };
    whenAborted(interrupted, () => void ignoreErrors(() => link.call("end_session", { sessionId })));
  });
  try {
    const { sessionId, outcome, summary, data, unseen, error, steps } = await link.call("run_task", request);
    stopLooking();
    // The window may go once the result is here, and the result stands.
    const words = await link.ask("stepWords", steps).catch(() => []);
    const told = (begun?.steps ?? new LiveSteps(link, sessionId)).end(words);
    return { sessionId, outcome: outcome ?? "unknown", summary, data, unseen, error, steps: told };
  } catch (thrown) {
    const isLost = !(thrown instanceof CodedError) || thrown.key === "engine.lost";
    if (!isLost && !begun) throw asSetupError(thrown);
    const error = isLost ? { ...createError("engine.lost").toJSON(), ...lostRun } : thrown.toJSON();
    const steps = begun?.steps.end() ?? [];
    return { sessionId: begun?.sessionId ?? null, outcome: "unknown", summary: error.message, error, steps };
  }
}
