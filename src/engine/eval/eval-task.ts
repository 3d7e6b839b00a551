import { ignoreErrors } from "../../core/async/abort.ts";
import type { TaskResult } from "../../core/eval.ts";
import { CodedError, createError, toCodedError } from "../../core/messages/errors.ts";
import type { Endpoint } from "../../core/records/profile.ts";
import { totalTokens } from "../../core/records/usage.ts";
import type * as Suite from "../../eval/suite.ts";
import { profileErrors } from "../models/model-run.ts";
import type { OpenSession, SessionDetail } from "../sessions/sessions.ts";
import type { TaskRequest } from "../sessions/task-request.ts";
import type { EvalEnvironment, SuitePhone } from "./eval-environment.ts";

/** A run that one of these ends says nothing of the model's skill. */
const breakdowns = [
  // A model that declines one task may still take the next.
  ...profileErrors.filter((code) => code !== "model_refused"),
  ...["connection_lost", "device_offline", "capture_failed", "storage_failed", "internal_error"],
];

export interface Trial {
  environment: EvalEnvironment;
  suite: typeof Suite;
  endpoint: Endpoint;
  /** Aborting it ends the suite, with that reason. */
  ending: AbortController;
  onStep: (steps: number) => void;
}

/**
 * Runs one task as `run_task` and `follow_up` do, on a phone of its own, and judges it. Throws when it cannot be
 * judged.
 */
export function tryTask(task: Suite.DrawnTask, trial: Trial): Promise<TaskResult> {
  return trial.environment.withPhone(task.setup, async (phone) => {
    const { id, kind, prompt, output, followUp } = task;
    const before = await phone.control.contents();
    const first = await runAttended(task, { objective: prompt, ...(output && { output }) }, phone, trial);
    const sessions = [first];
    if (followUp !== undefined && first.outcome === "completed") {
      const maxSteps = Math.max(1, task.maxSteps - first.steps.length);
      const onStep = (steps: number): void => trial.onStep(first.steps.length + steps);
      const request = { objective: followUp, follows: first.sessionId };
      sessions.push(await runAttended({ ...task, maxSteps }, request, phone, { ...trial, onStep }));
    }
    const last = sessions.at(-1) ?? first;
    const sum = (figure: (session: SessionDetail) => number): number =>
      sessions.reduce((total, session) => total + figure(session), 0);
    return {
      id,
      kind,
      task: sessions.map(({ objective }) => objective).join("\n"),
      sessionId: last.sessionId,
      outcome: last.outcome ?? "unknown",
      summary: last.summary,
      error: last.error,
      ...trial.suite.judge(task, before, await phone.control.contents(), { ...last, data: first.data }),
      steps: sum(({ steps }) => steps.length),
      tokens: sum(({ usage }) => totalTokens(usage)),
      tokensEstimated: sessions.some(({ usage }) => usage?.estimated),
      timeMs: sum(({ startedAt, endedAt }) => (endedAt ?? startedAt) - startedAt),
    };
  });
}

async function runAttended(
  task: Suite.DrawnTask,
  request: Pick<TaskRequest, "objective" | "output" | "follows">,
  phone: SuitePhone,
  trial: Trial,
): Promise<SessionDetail> {
  const { environment, suite, endpoint, ending, onStep } = trial;
  const { events, sessions, store, modelRuns } = environment.services;
  const user = new suite.SimulatedUser(task);
  let open: OpenSession | undefined;
  function stopIfEnding(): void {
    if (!ending.signal.aborted) return;
    const cause = toCodedError(ending.signal.reason);
    void ignoreErrors(() => open?.session.close("cancelled", cause.message, cause));
  }
  function attend(opened: OpenSession): void {
    open = opened;
    opened.session.pauses.onChange.on(() => {
      answerPause(opened, user, phone).catch((error: unknown) => ending.abort(error));
    });
    stopIfEnding();
  }
  const unsubscribe = events.on((event) => {
    if (event.type === "step") onStep(event.step.index);
    const opened = !open && sessions.owner(phone.deviceId);
    if (opened) attend(opened);
  });
  ending.signal.addEventListener("abort", stopIfEnding);
  try {
    const settings = { ...(await store.settings()), maxSteps: task.maxSteps };
    ending.signal.throwIfAborted();
    // Given as an endpoint and not by a profile's name, a failing model ends the run instead of pausing it.
    const session = await modelRuns.run(
      {
        ...request,
        caller: "person",
        deviceIds: [phone.deviceId],
        suiteTask: task.id,
        settings,
        successCriteria: [],
        policy: { allowed: [], everyStep: false },
      },
      endpoint,
    );
    ending.signal.throwIfAborted();
    if (session.error && breakdowns.includes(session.error.code)) throw new CodedError(session.error);
    return session;
  } finally {
    unsubscribe();
    ending.signal.removeEventListener("abort", stopIfEnding);
  }
}

/** Takes a hand-over in the person's place. Nobody would lift any other pause, so its reason is thrown. */
async function answerPause(
  { session, run }: OpenSession,
  user: Suite.SimulatedUser,
  { control }: SuitePhone,
): Promise<void> {
  const pause = session.pauses.current;
  if (!pause) return;
  if (pause.by !== "person") throw toCodedError(pause.reason);
  const help = user.respond(await control.contents());
  if (!help) {
    const cause = createError("eval.unaided");
    return session.close("blocked", cause.message, cause);
  }
  if ("steps" in help) await control.perform(help.steps);
  else run?.instruct(help.says);
  session.pauses.lift("person");
}
