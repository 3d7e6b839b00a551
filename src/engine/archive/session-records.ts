import * as v from "valibot";
import { actionSchema } from "../../core/actions.ts";
import { secondLookResults } from "../../core/records/approval.ts";
import type { FlowPlace, FlowRun } from "../../core/records/flow-records.ts";
import type { RecordedInput, MarkedTarget, RecordedInputs } from "../../core/records/recorded-input.ts";
import type { ScreenFacts } from "../../core/observation.ts";
import {
  outcomes,
  stages,
  type SessionRecord,
  type StepRecord,
  type Verdict,
} from "../../core/records/records.ts";
import type { StepAction } from "../../core/step-action.ts";
import {
  bounds,
  bytes,
  classes,
  count,
  error,
  flag,
  id,
  maybeText,
  noteFields,
  message,
  number,
  point,
  policy,
  settings,
  size,
  text,
  texts,
  time,
  usage,
  uuid,
  type Reader,
} from "./record-parts.ts";

const maybeFlag = v.nullable(flag);
const cursor = v.array(number);
const optionalText = v.exactOptional(text);

const flowRun: Reader<FlowRun> = v.looseObject({
  flowId: v.nullable(uuid),
  name: text,
  source: text,
  params: texts,
  batchId: v.nullable(uuid),
  done: v.nullable(cursor),
  mismatch: v.nullable(
    v.looseObject({
      flow: text,
      line: count,
      step: text,
      expectedPicture: maybeText,
      actualPicture: maybeText,
      actualTexts: v.array(text),
    }),
  ),
  repairs: v.array(
    v.looseObject({
      flowId: v.nullable(uuid),
      flow: text,
      revision: count,
      path: cursor,
      was: text,
      becomes: text,
      steps: v.strictTuple([count, count]),
      values: texts,
      keptKey: maybeText,
      saved: flag,
    }),
  ),
});

export const session: Reader<SessionRecord> = v.looseObject({
  sessionId: uuid,
  objective: text,
  successCriteria: v.array(text),
  deviceIds: v.pipe(v.array(id), v.nonEmpty()),
  phoneNames: v.exactOptional(texts),
  phonesDigest: optionalText,
  groupId: v.exactOptional(uuid),
  suiteTask: optionalText,
  flow: v.exactOptional(flowRun),
  model: maybeText,
  profile: maybeText,
  settings,
  policy,
  plan: v.array(v.object({ text, done: flag })),
  notes: text,
  instructions: v.array(v.object({ afterStep: count, text })),
  spent: v.object({
    operations: count,
    operationsOn: v.exactOptional(v.record(text, count)),
    activeMs: number,
  }),
  usage: v.nullable(usage),
  startedAt: time,
  endedAt: v.nullable(time),
  outcome: v.nullable(v.picklist(outcomes)),
  summary: text,
  summaryNote: v.exactOptional(message),
  error: v.nullable(error),
  pinned: v.exactOptional(flag),
  importedAt: v.exactOptional(time),
});

const action: Reader<StepAction> = v.union([
  actionSchema,
  v.object({ action: v.picklist(["stop_app", "clear_app"]), app: text }),
  v.object({ action: v.literal("erase"), count }),
  v.object({ action: v.literal("check"), target: text, expected: v.picklist(["visible", "not_visible"]) }),
  v.object({ action: v.literal("screenshot"), name: text }),
]);

export const place = { package: maybeText, activity: maybeText };

const facts: Reader<ScreenFacts> = v.looseObject({
  observationId: id,
  screen: size,
  ...place,
  locked: maybeFlag,
  settled: flag,
  keyboardShown: maybeFlag,
  touchedByPerson: flag,
  notice: v.nullable(v.object(noteFields)),
});

const verdict: Reader<Verdict> = v.looseObject({
  ...noteFields,
  status: v.picklist(["confirmed", "no_effect", "failed", "unknown"]),
  changed: maybeFlag,
  settled: flag,
  textCheck: v.exactOptional(v.picklist(["matches", "differs", "not_focused", "unchecked"])),
  ran: v.exactOptional(count),
  crashLog: optionalText,
});

const replayed: Reader<FlowPlace> = v.looseObject({
  flow: text,
  line: count,
  cursor,
  prepares: v.exactOptional(v.literal(true)),
  label: maybeText,
  foundBy: v.exactOptional(v.picklist(["pixels", "tree", "picture", "point"])),
});

export const step: Reader<StepRecord> = v.looseObject({
  sessionId: uuid,
  index: count,
  deviceId: text,
  startedAt: time,
  action,
  replayed: v.exactOptional(replayed),
  rationale: v.object({
    thought: optionalText,
    target: optionalText,
    expect: optionalText,
    effect: optionalText,
    reasoning: optionalText,
  }),
  before: facts,
  after: v.nullable(facts),
  touches: v.array(point),
  changes: v.exactOptional(v.array(bounds)),
  clearances: v.array(
    v.looseObject({
      classes,
      targetChecked: flag,
      label: maybeText,
      bounds: v.nullable(bounds),
      answer: v.nullable(v.picklist(["approved", "denied", "unanswered", "granted"])),
      secondLook: v.exactOptional(v.picklist(secondLookResults)),
    }),
  ),
  verdict: v.nullable(verdict),
  error: v.nullable(error),
  usage: v.nullable(usage),
  timings: v.record(v.picklist(["decideMs", "actMs", ...stages]), number),
});

const side = v.pipe(count, v.maxValue(600));

const optionalFlag = v.exactOptional(flag);
const selector = v.object({
  ...{ text: optionalText, id: optionalText, index: v.exactOptional(v.union([number, text])) },
  ...v.entriesFromList(["enabled", "checked", "focused", "selected"], optionalFlag),
});

export const target: Reader<MarkedTarget> = v.looseObject({
  at: point,
  selector: v.nullable(selector),
  patch: v.nullable(
    v.pipe(
      v.object({
        bounds: v.strictTuple([side, side, side, side]),
        of: v.object({ width: side, height: side }),
        luma: bytes,
        origin: v.picklist(["video", "rgba"]),
      }),
      v.check(
        ({ bounds: [left, top, right, bottom], luma }) =>
          luma.length === Math.max(0, right - left) * Math.max(0, bottom - top),
      ),
    ),
  ),
  control: v.nullable(v.object({ label: maybeText, bounds: v.nullable(bounds) })),
  checked: maybeFlag,
});

const mark: Reader<RecordedInput> = v.looseObject({
  part: count,
  kind: v.picklist(["touch", "text", "other"]),
  classes,
  before: v.looseObject({ ...place, screen: size, glance: bytes }),
  after: v.looseObject({ ...place, changed: maybeFlag, glance: bytes }),
  target: v.nullable(target),
  field: maybeText,
  held: v.exactOptional(count),
  ending: v.exactOptional(
    v.object({ typed: v.nullable(selector), landmark: v.nullable(selector), switchedTo: maybeFlag }),
  ),
});

export const marks: Reader<RecordedInputs> = v.object({
  sessionId: uuid,
  index: count,
  marks: v.array(mark),
});
