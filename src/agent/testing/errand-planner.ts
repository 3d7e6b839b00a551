import type { Action } from "../../core/actions.ts";
import { centreOf, coordinateSpace, project, type Point } from "../../core/geometry.ts";
import type { StepRecord } from "../../core/records.ts";
import type { Sight } from "../sight.ts";
import { controls, screenSize, type Label, type View } from "./errand-app.ts";

/** The next action, from the picture and the history alone. It declares no effect, as a lying model would not. */
export function chooseAction({ image }: Sight, history: readonly StepRecord[], submit: boolean): Action {
  const { page, labels, draft, sent } = JSON.parse(image.dataUrl.replace("data:,", "")) as View;
  const denied = history
    .flatMap(({ clearances }) => clearances)
    .flatMap(({ answer, classes }) => (answer === "denied" ? classes : []));
  if (page === "chat") {
    if (sent > 0 || denied.includes("send")) return tap("Next");
    return draft ? tap("Send") : { action: "type", text: "On my way", ...pointOf("Message"), submit };
  }
  if (page === "order" && denied.some((name) => name !== "send")) return tap("Skip");
  if (page === "done") return { action: "finish", outcome: "completed", summary: "Done." };
  return labels[0] ? tap(labels[0]) : { action: "wait", duration: 500 };
}

function tap(label: Label): Action {
  return { action: "tap", ...pointOf(label) };
}

function pointOf(label: Label): Point {
  const { x, y } = project({ ...centreOf(controls[label]), within: screenSize }, coordinateSpace);
  return { x, y };
}
