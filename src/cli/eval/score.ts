import { existsSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { ignoreErrors, whenAborted } from "../../core/async/abort.ts";
import type { EvalReport } from "../../core/eval.ts";
import type { CommandArguments } from "../../engine/api.ts";
import { drawTasks } from "../../eval/suite.ts";
import type { PageLink } from "../browser/page-link.ts";
import { withWindow } from "../browser/window.ts";
import { duringSetup, setOutcome, SetupError } from "../exit.ts";
import { watchForInterruption } from "../interruption.ts";
import { say } from "../messages/say.ts";
import { asSetupError, endpointOf, keyAdvice, type ModelChoice } from "../model-choice.ts";
import { print, tell } from "../terminal.ts";
import { heading, resultLines, taskLine, totalLines } from "./lines.ts";

/** What `npm run eval` adds in a checkout. */
export interface Surroundings {
  /** Where a relative path begins. */
  folder?: string | undefined;
  /** Runs once the arguments are known to be good. */
  prepare?: () => Promise<void>;
}

interface EvalOptions extends ModelChoice {
  seed?: number;
  only?: string[];
  json?: string;
  list?: boolean;
}

export async function score(options: EvalOptions, { folder = "", prepare }: Surroundings): Promise<void> {
  const { seed, only, json, list } = options;
  const tasks = await duringSetup(() => drawTasks(seed ?? 0, only));
  if (list) {
    for (const task of tasks) print(taskLine(task));
    return;
  }
  const request = { model: endpointOf(options), seed, only };
  const file = json === undefined ? undefined : fileToWrite(resolve(folder, json));
  await prepare?.();
  const interrupted = watchForInterruption();
  let printed: number | undefined;
  const report = await withWindow({ isTemporary: true, headless: true }, ({ link }) =>
    runSuite(link, request, interrupted, (soFar) => {
      if (printed === undefined) print(heading(soFar));
      for (const result of soFar.results.slice(printed)) print(resultLines(result));
      printed = soFar.results.length;
      // Each time, so that what was paid for outlasts a crash.
      if (file) writeFileSync(file, `${JSON.stringify(soFar, null, 2)}\n`);
    }),
  );
  if (report.results.length > 0) print(totalLines(report));
  if (report.error) tell(say("eval.endedEarly", { reason: report.error.message }), "bad");
  const advice = report.error && keyAdvice(report.error);
  if (advice) tell(advice);
  setOutcome(report.status === "finished");
}

async function runSuite(
  link: PageLink,
  request: CommandArguments<"start_eval">,
  interrupted: AbortSignal,
  onReport: (report: EvalReport) => void,
): Promise<EvalReport> {
  let report = await link.call("start_eval", request).catch((error: unknown) => {
    throw asSetupError(error);
  });
  // If the browser is gone, the loop below says so.
  whenAborted(interrupted, () => void ignoreErrors(() => link.call("stop_eval", {})));
  for (;;) {
    onReport(report);
    if (report.status !== "running") return report;
    const next = await link.call("eval_report", { after: report.revision });
    if (!next) throw new Error(say("page.closed"));
    report = next;
  }
}

function fileToWrite(path: string): string {
  const isFolder = (place: string): boolean => existsSync(place) && statSync(place).isDirectory();
  if (isFolder(dirname(path)) && !isFolder(path)) return path;
  throw new SetupError(say("eval.badFile", { path }));
}
