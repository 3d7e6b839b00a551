import { CodedError, createError } from "../../core/messages/errors.ts";
import type { Endpoint } from "../../core/records/profile.ts";
import type { StepRecord } from "../../core/records/records.ts";
import { phoneLetter } from "../../core/status.ts";
import type { ModelIo } from "../../model/client/ask.ts";
import { decide, type Situation } from "../../model/decide.ts";
import { finalCheck, type Finding } from "../../model/final-check.ts";
import { locate } from "../../model/locate.ts";
import type { ShownPhone } from "../../model/situation.ts";
import { briefOnApps } from "./briefing.ts";
import type { Choice, Planner, PlanningContext } from "./planner.ts";
import type { Snapshot } from "../observe/snapshot.ts";
import type { View } from "./observe-all.ts";

export interface ModelChoice {
  endpoint: Endpoint;
  /** The vision model that finds what a text-only one describes. */
  locator?: Endpoint;
}

export interface ModelPlannerDeps {
  choose: () => Promise<ModelChoice>;
  fetch: typeof fetch;
  onProgress: (snapshot: Snapshot, soFar: { text: string; reasoning: string }) => void;
}

export function modelPlanner({ choose, fetch, onProgress }: ModelPlannerDeps): Planner {
  return async (seen, context) => {
    const { record, claim, views, earlierSteps, listElements, spend, signal } = context;
    onProgress(seen, { text: "", reasoning: "" });
    const { endpoint, locator } = await choose();
    if (views.length > 1) refuseUnlessItSeesSeveral(endpoint);
    const snapshot = endpoint.textOnly ? await listElements() : seen;
    const phones = await Promise.all(
      views.map((view, index) =>
        show({ ...view, snapshot: view.snapshot === seen ? snapshot : view.snapshot }, index, context),
      ),
    );
    const facts = phones.flatMap(({ letter, name, facts: own }) =>
      phones.length > 1 ? [`Phone ${letter}, named ${JSON.stringify(name)}:`, ...own] : own,
    );
    const situation: Situation = {
      task: record.objective,
      successCriteria: record.successCriteria,
      instructions: record.instructions,
      links: [...new Set(phones.flatMap(({ links }) => links))],
      ...(phones.length > 1 && { phones }),
      history: earlierSteps.map((step) => ({
        ...step,
        // The final check sees the label of each pressed control, but not the reasoning that led to the
        // claim.
        ...(claim !== undefined && { rationale: { target: step.clearances[0]?.label ?? "" } }),
        result: describeResult(step),
      })),
      screen: { image: snapshot.image, facts },
    };
    const io: ModelIo = {
      fetch,
      signal,
      limits: record.settings,
      onUsage: spend,
      onProgress: (soFar) => onProgress(snapshot, soFar),
    };
    if (claim !== undefined) return answerTo(await finalCheck(endpoint, situation, claim, io), endpoint);
    return decide(
      endpoint,
      { ...situation, memory: record },
      {
        ...io,
        ...(locator && { locate: (description: string) => locate(locator, snapshot.image, description, io) }),
      },
    );
  };
}

function answerTo(finding: Finding | null, { dialect, textOnly }: Endpoint): Choice {
  if (!finding) throw createError("finish.unreadable");
  const outcome = ({ met: "completed", "not met": "failed", "cannot tell": "unknown" } as const)[
    finding.answer
  ];
  return {
    action: { action: "finish", outcome, summary: finding.reason },
    rationale: {},
    // Each phone-tuned grammar has a call that ends the task with words and no outcome.
    mayHaveGivenUp: dialect !== "json" && !textOnly,
  };
}

/** Phone-tuned dialects cannot name a phone, and a text-only model is shown only one list of elements. */
export function refuseUnlessItSeesSeveral({ dialect, textOnly }: Endpoint): void {
  if (dialect !== "json" || textOnly) throw createError("session.onePhoneModel");
}

async function show(
  { deviceId, snapshot }: View,
  index: number,
  context: PlanningContext,
): Promise<ShownPhone & { facts: string[]; links: string[] }> {
  const earlierSteps = context.earlierSteps.filter((step) => step.deviceId === deviceId);
  const { date, phone } = snapshot;
  const briefing = await briefOnApps(phone.apps, { ...context, earlierSteps });
  return {
    deviceId,
    letter: phoneLetter(index),
    name: context.record.phoneNames?.[deviceId] ?? deviceId,
    image: snapshot.image,
    links: briefing.links.map(context.mask),
    facts: [
      ...(date ? [`The phone's date: ${date}`] : []),
      ...briefing.facts,
      ...describeScreen(snapshot, context),
    ],
  };
}

function describeResult({ verdict, error }: StepRecord): string {
  if (!error) return verdict?.message ?? "";
  const sent = {
    not_executed: "Not sent:",
    outcome_unknown: "May have happened:",
    executed: verdict?.message ?? "Sent:",
  };
  return `${sent[error.executionState]} ${error.message}`;
}

function describeScreen({ facts, listed }: Snapshot, { mask }: PlanningContext): string[] {
  return [
    `In front: ${facts.package ?? "unknown"}`,
    facts.keyboardShown && "The keyboard is open.",
    !facts.settled && "The screen is still moving or loading.",
    facts.notice && mask(facts.notice.message),
    listed && describeElements(listed, mask),
  ].filter((line) => typeof line === "string");
}

/** Labels are quoted as JSON, so that text on the screen cannot be mistaken for part of the prompt. */
function describeElements(listed: NonNullable<Snapshot["listed"]>, mask: PlanningContext["mask"]): string {
  if (listed instanceof CodedError) return mask(listed.message);
  const lines = listed.elements.map(({ id, role, label, detail, enabled, checked, selected, focused }) => {
    const states = [
      !enabled && "disabled",
      checked !== undefined && (checked ? "on" : "off"),
      selected && "selected",
      focused && "focused",
    ];
    return [id, role, JSON.stringify(mask(label)), detail && JSON.stringify(mask(detail)), ...states]
      .filter(Boolean)
      .join(" ");
  });
  const cut = listed.cut ? ["The list was cut: the screen holds more."] : [];
  return ["Elements (their ids hold for this step only):", ...lines, ...cut].join("\n");
}
