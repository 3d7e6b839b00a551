import type { StepRecord } from "../../../src/core/records/records.ts";
import { isFinalCheck } from "../../support/stand-in-model.ts";
import { approve, resume } from "./person.ts";
import { laneLimits, type Lane, type Outcome, type Route } from "./route.ts";
import { feedLink, type Row } from "./rows.ts";

/**
 * Each row is a flow of its own. A command may go on after its last stored step, so it is timed between two
 * screenshots, and its time includes one of them.
 */
export function throughFlow({ stage, phone, nodes, points }: Lane): Route<string> {
  stage.model.answerWith(async (request) => {
    stage.model.requests.length = 0;
    if (isFinalCheck(request)) return "met";
    return (await phone.control.state()).lab.page === "Thread"
      ? { action: "finish", outcome: "completed", summary: "Done." }
      : { action: "tap", ...points["Article 2"] };
  });

  async function time({ before = [], step, effect }: Row<string>): Promise<Outcome> {
    // The first check waits for the reader's start.
    const setUp = ["assertNotVisible: Nothing like this", `openLink: ${feedLink(nodes)}`, ...before];
    const lines = [...setUp, "takeScreenshot: Start", step, "takeScreenshot: End"];
    const [{ outcome, summary, steps }, offeredAt] = await Promise.all([
      stage.script.call("run_flow", {
        deviceIds: [phone.deviceId],
        yaml: lines.map((line) => `- ${line}`).join("\n"),
        limits: laneLimits,
        // With a model, a step that failed would be repaired.
        ...(step.startsWith("askModel") && { model: stage.endpoint }),
      }),
      effect.handsOver && resume(stage.page),
      effect.asks && approve(stage.page),
    ]);
    if (outcome !== "completed") throw new Error(`The flow ended as ${outcome}: ${summary}`);
    const [start, end] = [screenshotAmong(steps, "Start"), screenshotAmong(steps, "End")];
    return {
      ms: (offeredAt ?? end.startedAt) - start.startedAt,
      steps: steps.filter(({ index }) => index > start.index && index < end.index),
      answer: summary,
    };
  }

  return { time, close: () => Promise.resolve() };
}

function screenshotAmong(steps: StepRecord[], name: string): StepRecord {
  const found = steps.find(({ action }) => action.action === "screenshot" && action.name === name);
  if (!found) throw new Error(`The flow took no screenshot "${name}".`);
  return found;
}
