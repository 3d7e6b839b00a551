import { translator } from "./text.ts";

/** Progress and budgets in the run view, and what can be done with a session. */
export const ts = translator({
  "session.all": "Show all",
  "session.inspect": "Step by step",
  "session.inspectStep": "Open this step in History",
  "session.cleanUp": "Clean up",
  "session.pin": "Pin",
  "session.pinHelp": "A pinned session is never pruned.",
  "session.export": "Export",
  "session.rerun": "Rerun",

  "budget.title": "Budgets",
  "budget.stepsLeft": "{left} of {limit} steps left",
  "progress.label": "Progress",
  "progress.ofPlan": "Plan: {done} of {count} done",
  "progress.ofFlow": "At {at} of {count} in the flow",

  "step.partlyRan": "Only {ran} of the {total} actions ran.",
  "step.thenStopped": "Then it stopped: {error}",
});
