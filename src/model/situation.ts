import type { Action, SingleAction } from "../core/actions.ts";
import type { Size } from "../core/geometry.ts";
import type { Memory, Rationale, SessionRecord } from "../core/records/records.ts";
import { oneLine, shorten } from "../core/messages/template.ts";
import { axisOf } from "./coordinates.ts";
import type { Prompt } from "./protocols/protocol.ts";

export interface PastStep {
  index: number;
  deviceId?: string;
  action: Action;
  rationale: Rationale;
  result: string;
}

export interface ShownPhone {
  deviceId: string;
  letter: string;
  name: string;
  image: Size & { dataUrl: string };
}

export interface Situation {
  /** Only when the task runs over several. */
  phones?: ShownPhone[];
  task: string;
  successCriteria: string[];
  instructions?: SessionRecord["instructions"];
  /** The links that fit the task, one a line. Only a dialect that has `open_link` shows them. */
  links?: string[];
  memory?: Memory;
  /** All earlier steps, oldest first. */
  history: PastStep[];
  /** `facts` are English lines, such as "In front: com.android.settings". */
  screen: { image: Size & { dataUrl: string }; facts: string[] };
}

/** An action as a dialect spells it, or undefined if its grammar has no call for it. */
export type WriteAction = (action: Action, deviceId?: string) => string | undefined;

/** With the limits on each line, this bounds the request however long the run is. */
const shownSteps = 30;
const shownInstructions = 10;

/** All in one message. What changes least comes first, so that providers can cache it. */
export function describeSituation(
  situation: Situation,
  writeAction: WriteAction,
  links: readonly string[] = [],
): string {
  const steps = recentSteps(situation).map(({ index, deviceId, action, rationale, result }) => {
    const thought = rationale.thought ? ` Thought: ${rationale.thought}` : "";
    const target = rationale.target ? ` on ${rationale.target}` : "";
    return `${index}. ${writeAction(action, deviceId) ?? inWords(action)}${target}.${thought} Result: ${result}`;
  });
  return [
    describeTask(situation),
    ...(links.length > 0 ? [describeLinks(links)] : []),
    steps.length > 0 ? ["Steps so far:", ...leftOut(situation), ...steps].join("\n") : "No steps so far.",
    describeScreen(situation),
  ].join("\n\n");
}

/** As a conversation, for models that were trained with their earlier replies as turns of their own. */
export function situationAsTurns(
  situation: Situation,
  writeAction: WriteAction,
  writeReply: (thought: string, call: string) => string,
): Pick<Prompt, "earlier" | "text"> {
  const earlier: NonNullable<Prompt["earlier"]> = [];
  let told = [describeTask(situation), ...leftOut(situation)];
  for (const { action, rationale, result } of recentSteps(situation)) {
    const call = writeAction(action);
    if (call === undefined) {
      // It came from another profile. A turn in a foreign grammar would be imitated.
      told.push(`Also done: ${inWords(action)}. Result: ${result}`);
      continue;
    }
    // Brackets are removed so that nothing in the thought looks like a tag or a second call.
    const thought = oneLine((rationale.thought ?? "").replace(/[<>()]/g, " "), 200);
    earlier.push(
      { role: "user", text: told.join("\n\n") },
      { role: "assistant", text: writeReply(thought, call) },
    );
    told = [`Result: ${result}`];
  }
  return { earlier, text: [...told, describeScreen(situation)].join("\n\n") };
}

function describeTask({ task, successCriteria, instructions = [] }: Situation): string {
  const criteria = successCriteria.map((criterion) => `\n- ${criterion}`).join("");
  const added = instructions
    .slice(-shownInstructions)
    .map(({ afterStep, text }) => `\n\nAfter step ${afterStep} the person added: ${text}`);
  return `Task: ${task}${criteria && `\n\nIt is complete when:${criteria}`}${added.join("")}`;
}

function describeLinks(links: readonly string[]): string {
  return [
    "Links that may fit this task, as id(params). When one leads where you need to go, prefer open_link to tapping:",
    ...links.map((link) => `- ${oneLine(link, 400)}`),
  ].join("\n");
}

function describeScreen({ screen, memory }: Situation): string {
  const plan = memory?.plan.map(({ text, done }) => `\n[${done ? "X" : " "}] ${text}`).join("");
  return [
    plan && `Your plan:${plan}`,
    memory?.notes && `Your notes: ${memory.notes}`,
    ["The screen now:", ...screen.facts].join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function leftOut({ history }: Situation): string[] {
  return history.length > shownSteps ? [`(Earlier steps not shown: ${history.length - shownSteps}.)`] : [];
}

function recentSteps({ history }: Situation): PastStep[] {
  return history.slice(-shownSteps).map(({ index, deviceId, action, rationale, result }) => ({
    index,
    ...(deviceId !== undefined && { deviceId }),
    action: abridged(action),
    rationale: {
      thought: oneLine(rationale.thought ?? "", 200),
      target: oneLine(rationale.target ?? "", 80),
    },
    // The newest may be the answer to a look-up, which is long.
    result: oneLine(result, index === history.at(-1)?.index ? 3000 : 600),
  }));
}

/** The text is cut before the call is written, so that the model is never shown half a call. */
function abridged(action: Action): Action {
  if (action.action === "sequence")
    return { ...action, actions: action.actions.map((each) => abridged(each) as SingleAction) };
  if (action.action === "request_help") return { ...action, message: shorten(action.message, 200) };
  if (action.action === "type") return { ...action, text: shorten(action.text, 200) };
  if (action.action === "open_url") return { ...action, url: shorten(action.url, 200) };
  if (action.action === "finish") return { ...action, summary: shorten(action.summary, 200) };
  return action;
}

/** Without coordinates, which would be in our space and not in the model's. */
function inWords(action: Action): string {
  const values = Object.entries(action).flatMap(([field, value]) => (axisOf(field) ? [] : [String(value)]));
  return oneLine(values.join(" "), 240);
}
