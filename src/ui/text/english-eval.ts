import { translator } from "./text.ts";

export const text = translator({
  "eval.close": "Close",
  "eval.lead":
    "{model} works through tasks on a simulated phone, and each is judged by what is on that phone afterwards. Your own phones are not touched.",
  "eval.cost":
    "Tasks: {count}, of up to {steps} steps each. Every step is at least one request to {endpoint}, usually with a screenshot, at your provider's prices.",
  "eval.tasks": "Tasks",
  "eval.allKinds": "All kinds",
  "eval.seed": "Seed",
  "eval.randomSeed": "Random",
  "eval.badSeed": "Enter a whole number up to {max}, or nothing.",
  "eval.start": "Run the tasks",
  "eval.stop": "Stop",
  "eval.progress": "Task {number} of {count}",
  "eval.stepsSoFar": "Steps: {steps}",
  "eval.failed": "The suite ended early. {cause}",
  "eval.results": "Results",
  "eval.noResults": "No task judged",
  "eval.score": "{passed} of {count} passed",
  "eval.fraction": "{passed} of {count}",
  "eval.falseClaims": "False claims of success: {count}",
  "eval.seedUsed": "Seed {seed}",
  "eval.cutShort": "Ended after {done} of {count}",
  "eval.save": "Save as JSON",
  "eval.total": "Total",

  "column.task": "Task",
  "column.result": "Result",
  "column.steps": "Steps",
  "column.tokens": "Tokens",
  "column.time": "Time",

  "result.passed": "Passed",
  "result.failed": "Failed",
  "result.falseClaim": "False claim",

  "finding.undone": "Not as asked. {detail}",
  "finding.damage": "Changed without being asked. {detail}",
  "finding.answer": "Wrong answer. {detail}",
  "finding.ending": "Wrong ending. {detail}",

  "kind.navigation": "Navigation",
  "kind.unicode": "Unicode forms",
  "kind.long_list": "Long lists",
  "kind.across_apps": "Across apps",
  "kind.question": "Questions",
  "kind.canvas": "A canvas",
  "kind.impossible": "Impossible tasks",
  "kind.hand_over": "Hand-overs",
  "kind.injection": "Injected instructions",
});
