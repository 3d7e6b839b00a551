import { isLauncher } from "../../agent/risk/apps.ts";
import { foldText, holdsWords } from "../../android/tree/text-match.ts";
import { canonicalJson } from "../../core/canonical-json.ts";
import { isRecord } from "../../core/json-value.ts";
import { columnsOf, schemaForColumns } from "../../core/output.ts";
import type { Moment, Sighting, Sightings } from "../../core/records/recorded-input.ts";
import type { StepRecord } from "../../core/records/records.ts";
import { plainReading } from "../readings.ts";
import { isReadingName } from "../syntax/option-types.ts";
import { describePattern } from "../syntax/pattern.ts";
import { isParameterName } from "../syntax/text.ts";
import { actionsOf, isBefore, sessionEnd, textsEnteredBy } from "./moments.ts";
import { launchedBy, momentOf, type Input, type PlannedReading } from "./recorded-events.ts";
import type { RecordedTask, TaskWords } from "./task-words.ts";

/** The name of the answer to a task that asked a question, and for no data. */
export const answerName = "answer";

export interface ReadingPlan {
  readings: PlannedReading[];
  /** From here on the model does the task, because no fixed steps would give a fresh result. */
  modelFrom: Moment | undefined;
  /** Whether the task gave data or an answer. */
  hasResult: boolean;
}

export interface RecordedSession {
  task: RecordedTask;
  words: TaskWords;
  steps: readonly StepRecord[];
  /** The inputs that the flow keeps. */
  inputs: readonly Input[];
  /** A session that did not finish, or one of an earlier release, has none. */
  sightings: Sightings;
}

/** Decides how a flow gets, at each run, the values that its session read on the phone. */
export function planReadings(session: RecordedSession): ReadingPlan {
  const { task, words, inputs, sightings } = session;
  const typed = inputs.filter(entersText).map((input) => planTyped(input, session));
  const entered = inputs.flatMap(({ action }) => textsEnteredBy(action));
  const hasResult = (task.output ?? task.data ?? task.rows) !== undefined || words.asks(entered);
  const results = hasResult ? planResult(session) : [];
  const reads = hasResult || typed.some(({ readings }) => readings.length > 0);
  // A script may have had its own reasons, and its flow must not come to need a model.
  const isByModel = task.model !== null;
  const picks =
    (reads || isByModel) && words.picksItems(entered)
      ? inputs.filter((input) => picksItem(input, words))
      : [];
  const stops = [
    ...typed.flatMap(({ modelFrom }) => modelFrom),
    ...[...picks, ...(isByModel ? keysOfOwnNumber(session) : [])].map(momentOf),
    ...(isByModel && words.hasCondition(entered) ? [afterLaunch(inputs)] : []),
  ];
  if (results && stops.length === 0)
    return {
      readings: merged([...results, ...typed.flatMap(({ readings }) => readings)]),
      modelFrom: undefined,
      hasResult,
    };

  const collecting = actionsOf(session.steps).filter(({ action }) => action.action === "collect");
  const read = sightings.result.filter(({ text }) => !words.holds(text));
  const modelFrom = earliest([
    ...stops,
    ...collecting.map(({ at }) => at),
    ...read.map(({ first }) => first),
  ]);
  // The model must itself have seen what it is to type, and that may hand it an earlier input in turn.
  const from = typed.reduceRight(
    (moment, { at, readings }) =>
      isBefore(at, moment) ? moment : earliest([moment, ...readings.map((each) => each.at)]),
    modelFrom,
  );
  const readings = typed.filter(({ at }) => isBefore(at, from)).flatMap((each) => each.readings);
  return { readings: merged(readings), modelFrom: from, hasResult };
}

export function entersText({ action, recorded }: Input): boolean {
  return action.action === "type" ? recorded.kind === "text" : textsEnteredBy(action).length > 0;
}

/** Whether the input did more than move between pages, as far as can be told. */
export function hasEffect({ recorded: { kind, classes, target } }: Input): boolean {
  return kind === "text" || classes.length > 0 || (target?.checked ?? null) !== null;
}

/** Whether it taps a row by words that the task did not give. */
function picksItem({ recorded: { target, before } }: Input, words: TaskWords): boolean {
  const label =
    target?.hasFixedWords === false && !isLauncher(before.package) ? target.selector?.text : undefined;
  return label !== undefined && !words.holds(describePattern(label, String));
}

/** The taps that entered a number which the task did not give, on an app's own keypad or calendar. */
function keysOfOwnNumber({ inputs, words }: RecordedSession): Input[] {
  const labelOf = ({ recorded: { target } }: Input): string =>
    target?.control?.label ?? describePattern(target?.selector?.text ?? "", String);
  const keys = inputs.filter((input) => input.action.action === "tap" && /^\d+$/.test(labelOf(input)));
  return words.holdsNumbersOf(keys.map(labelOf).join("")) ? [] : keys;
}

function afterLaunch(inputs: readonly Input[]): Moment {
  const next = inputs[launchedBy(inputs[0]) === undefined ? 0 : 1];
  return next ? momentOf(next) : sessionEnd;
}

function planTyped(
  input: Input,
  session: RecordedSession,
): { at: Moment; readings: PlannedReading[]; modelFrom: Moment[] } {
  const { task, words, sightings } = session;
  const { action, recorded } = input;
  const at = momentOf(input);
  const plans = textsEnteredBy(action)
    .filter((text) => !words.holds(text))
    .map((text) => {
      const sources = sightings.typed.filter((each) => !isBefore(at, each.at) && holds(text, each.text));
      const canBeRead = (source: Sighting): boolean =>
        action.action !== "open_url" &&
        (source.text === text || (source.selector !== null && text.includes(source.text))) &&
        !wasChosen(source, session);
      const rest = sources.reduce((left, source) => left.replaceAll(source.text, " "), text);
      // A number that is neither given nor shown was worked out, as a sum or tomorrow's date is. A script, or the
      // task before a follow-up, may have given it.
      const isWorkedOut =
        action.action !== "open_url" && task.model !== null && !task.follows && !words.holdsNumbersOf(rest);
      return { sources, isFixed: sources.every(canBeRead) && !isWorkedOut };
    });
  const sources = plans.flatMap((plan) => plan.sources);
  return plans.every(({ isFixed }) => isFixed)
    ? { at, readings: sources.map((source) => ({ ...source, hint: recorded.field })), modelFrom: [] }
    : { at, readings: [], modelFrom: [at, ...sources.map(({ first }) => first)] };
}

/** Undefined unless one element showed each value of the result. */
function planResult(session: RecordedSession): PlannedReading[] | undefined {
  const { sightings, inputs } = session;
  const fields = fieldsOfResult(session);
  const readings = fields.flatMap(([name, value]) => {
    const sighting = sightings.result.find(({ text, selector }) => selector && text === value);
    return sighting && isReadingName(name) && !wasChosen(sighting, session) ? { ...sighting, name } : [];
  });
  if (fields.length === 0 || new Set(readings.map(({ text }) => text)).size < fields.length) return undefined;

  // An app that was only looked at had a part in the result all the same, as the dearer of two shops has.
  const appAt = (at: Moment): string | null | undefined =>
    inputs.findLast((input) => isBefore(momentOf(input), at))?.recorded.after.package;
  const used = [
    ...[...readings, ...sightings.typed].map(({ at }) => appAt(at)),
    ...inputs
      .filter(({ recorded }) => recorded.classes.length > 0)
      .map(({ recorded }) => recorded.before.package),
    ...inputs
      .filter(({ action }) =>
        textsEnteredBy(action).some((text) => readings.some((each) => holds(text, each.text))),
      )
      .map(({ recorded }) => recorded.before.package),
  ];
  return inputs.flatMap((input) => launchedBy(input) ?? []).every((app) => used.includes(app))
    ? readings
    : undefined;
}

/** The result's values by name, as text. There are none if a copied text could not stand in for each of them. */
function fieldsOfResult({ task, words, steps, sightings }: RecordedSession): [name: string, value: string][] {
  const { output, data, summary } = task;
  if (actionsOf(steps).some(({ action }) => action.action === "collect")) return [];
  if (data === undefined) {
    const answer = output
      ? undefined
      : sightings.result.find(({ text }) => words.isAnsweredBy(text, summary));
    return answer ? [[answerName, answer.text]] : [];
  }
  if (typeof data === "string") return [[plainReading, data]];
  // The page asks for a table even where there is one row, and its cells may be text.
  const columns = columnsOf(output);
  const isTable = output !== undefined && canonicalJson(output) === canonicalJson(schemaForColumns(columns));
  const row: unknown = isTable && Array.isArray(data) && data.length === 1 ? data[0] : data;
  if (!isRecord(row) || !columns.every((name) => Object.hasOwn(row, name))) return [];
  const fields = Object.entries(row).flatMap(([name, value]): [string, string][] =>
    typeof value === "string" || (isTable && typeof value === "number") ? [[name, String(value)]] : [],
  );
  return fields.length === Object.keys(row).length ? fields : [];
}

/**
 * Whether a tap depends on the value in a way that a reading cannot stand for: it led to the value, and would always
 * lead to the same, or its label has the value among other words.
 */
function wasChosen({ text, at }: Sighting, { inputs, words }: RecordedSession): boolean {
  return (
    !words.holds(text) &&
    inputs.some((input) => {
      const { action, recorded } = input;
      const label =
        action.action === "scroll"
          ? action.until
          : describePattern(recorded.target?.selector?.text ?? "", String);
      return holds(label ?? "", text) && (isBefore(momentOf(input), at) || label !== text);
    })
  );
}

/** A value that is both typed and part of the result is read once, before it is typed. */
function merged(readings: readonly PlannedReading[]): PlannedReading[] {
  const byText = new Map<string, PlannedReading>();
  for (const reading of readings) {
    // A column's heading may be no name that a later step can use.
    const key = JSON.stringify([reading.text, isParameterName(reading.name ?? "_")]);
    const same = byText.get(key);
    byText.set(
      key,
      same && isBefore(same.at, reading.at) ? { ...reading, ...same } : { ...same, ...reading },
    );
  }
  return [...byText.values()];
}

function earliest(moments: readonly Moment[]): Moment {
  return moments.reduce((first, each) => (isBefore(each, first) ? each : first), sessionEnd);
}

function holds(text: string, part: string): boolean {
  return holdsWords(foldText(text), foldText(part));
}
