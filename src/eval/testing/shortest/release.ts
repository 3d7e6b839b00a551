import type { StepRecord } from "../../../core/records/records.ts";
import type { Reply } from "./view.ts";

const point = ["x", "y"];

/** The part of the first release's table that a model could use without `read_screen`. */
const fieldsByAction: Record<string, string[]> = {
  tap: point,
  double_tap: [...point, "interval"],
  long_press: [...point, "duration"],
  swipe: ["x1", "y1", "x2", "y2", "duration"],
  scroll: [...point, "direction"],
  type: [...point, "text", "replace", "submit"],
  key: ["key"],
  open_app: ["app"],
  open_url: ["url"],
  open_link: ["id", "params"],
  wait: ["duration"],
  sequence: ["actions"],
  request_help: ["reason", "message"],
  finish: ["outcome", "summary"],
};

function staysOnThePage({ action, submit, key }: Reply) {
  if (action === "type") return !submit;
  if (action === "key")
    return ["delete", "forward_delete", "tab", "move_home", "move_end"].includes(`${key}`);
  return ["tap", "double_tap", "long_press", "wait"].includes(action);
}

/** What the first release would have refused in this reply. */
export function beyondRelease({ action, thought, notes, settle, ...fields }: Reply): string[] {
  const known = fieldsByAction[action];
  if (!known) return [action];
  const { actions } = fields;
  const problems = Object.keys(fields).filter((field) => !known.includes(field));
  if (typeof notes === "string" && notes.length > 2000) problems.push("longer notes");
  if (!actions) return problems;
  if (actions.length > 5) problems.push("more than five actions");
  if (!actions.slice(0, -1).every(staysOnThePage)) problems.push("navigation before the last action");
  return [...problems, ...actions.flatMap(beyondRelease)];
}

/** The first release stopped a sequence as soon as another page had opened. */
export function crossedPages({ action, verdict }: StepRecord) {
  if (action.action !== "sequence") return false;
  let index = 0;
  return (verdict?.details ?? []).some(({ messageKey, params }) => {
    if (messageKey === "detail.action") index = Number(params.index);
    return index < action.actions.length && ["verdict.otherPage", "verdict.otherApp"].includes(messageKey);
  });
}
