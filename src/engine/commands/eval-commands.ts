import * as v from "valibot";
import { maxSeed } from "../../core/eval.ts";
import { endpointFields } from "../../core/records/profile.ts";
import { nonEmptyText, wholeNumber } from "../../core/schema.ts";
import { loadSuite } from "../eval/eval-runs.ts";
import { noArguments, command, personCommand } from "./command.ts";

const choice = {
  seed: v.optional(wholeNumber(0, maxSeed)),
  only: v.optional(v.pipe(v.array(nonEmptyText(100), "must be a list"), v.minLength(1, "must not be empty"))),
};

// A locator is a saved profile, with a saved key.
const { locator: _locator, ...ownEndpoint } = endpointFields;

export const evalCommands = {
  eval_tasks: command("Lists the tasks of the suite that scores a model.", noArguments, async () => {
    const { definitions } = await loadSuite();
    return Object.entries(definitions).map(([id, { kind, maxSteps }]) => ({ id, kind, maxSteps }));
  }),

  start_eval: command(
    "Starts the task suite with an endpoint, on demo phones of its own, and returns at once. `only` takes ids and kinds.",
    v.strictObject({ model: v.strictObject(ownEndpoint), ...choice }),
    async ({ model, ...chosen }, context) =>
      context.evalRuns.start(await context.profiles.complete(model, undefined), chosen),
  ),

  start_profile_eval: personCommand(
    "Starts the task suite with a model as it is typed. With `savedAs`, an omitted key is that profile's.",
    v.strictObject({
      model: v.strictObject(endpointFields),
      savedAs: v.optional(nonEmptyText(100)),
      ...choice,
    }),
    async ({ model, savedAs, ...chosen }, context) =>
      context.evalRuns.start(await context.profiles.complete(model, savedAs), chosen),
  ),

  eval_report: command(
    "Gives the suite's latest report, or null. While it runs, this waits for a `revision` later than `after`.",
    v.strictObject({ after: v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER)) }),
    ({ after }, { evalRuns }) => evalRuns.report(after),
  ),

  stop_eval: command(
    "Stops the task suite, and gives the report of the tasks that were judged.",
    noArguments,
    (_, { evalRuns }) => evalRuns.stop(),
  ),
};
