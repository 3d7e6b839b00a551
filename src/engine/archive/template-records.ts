import * as v from "valibot";
import type { PortablePreferences } from "../../core/records/archive.ts";
import { separatorNames, type BatchRecord, type BatchRow } from "../../core/records/batch.ts";
import type { FlowRecord } from "../../core/records/flow-records.ts";
import type { LearnedLink, OwnLink } from "../../core/records/link.ts";
import { endpointFields, type Profile } from "../../core/records/profile.ts";
import { outcomes } from "../../core/records/records.ts";
import { settingsChange } from "../../core/settings-change.ts";
import {
  classes,
  count,
  error,
  flag,
  id,
  maybeText,
  message,
  number,
  permissions,
  policy,
  settings,
  size,
  text,
  texts,
  time,
  uuid,
  type Reader,
} from "./record-parts.ts";
import { place, target } from "./session-records.ts";

export const flow: Reader<FlowRecord> = v.looseObject({
  flowId: uuid,
  name: text,
  source: text,
  recordings: v.array(
    v.looseObject({
      key: text,
      classes,
      before: v.looseObject({ ...place, screen: size }),
      leadsTo: v.array(v.looseObject(place)),
      changed: flag,
      target: v.nullable(target),
      pictures: v.object({ before: maybeText, after: maybeText }),
    }),
  ),
  grants: v.object({ classes, permissions }),
  origin: v.picklist(["recorded", "written", "imported"]),
  revision: count,
  updatedAt: time,
});

export const link: Reader<OwnLink> = v.object({
  id,
  package: text,
  template: v.optional(text),
  action: v.optional(text),
});

export const learnedLink: Reader<LearnedLink> = v.object({
  id,
  package: text,
  template: maybeText,
  verified: count,
  hijacked: count,
  unknown: count,
});

export const batch: Reader<BatchRecord> = v.looseObject({
  batchId: uuid,
  name: text,
  work: v.variant("kind", [
    v.looseObject({
      kind: v.literal("flow"),
      flowId: uuid,
      digest: text,
      called: v.exactOptional(v.array(text)),
    }),
    v.looseObject({ kind: v.literal("task"), task: text, app: text }),
  ]),
  bindings: v.array(v.object({ parameter: text, column: text })),
  separator: v.picklist(separatorNames),
  deviceId: id,
  model: maybeText,
  successCriteria: v.array(text),
  settings,
  policy,
  createdAt: time,
  total: count,
  counts: v.object(v.entriesFromList(["pending", "running", "doubtful", ...outcomes], count)),
  spentMs: number,
  halt: v.nullable(error),
});

export const batchRow: Reader<BatchRow> = v.looseObject({
  batchId: uuid,
  index: count,
  line: count,
  values: v.array(text),
  state: v.picklist(["pending", "running", ...outcomes]),
  sessionId: v.nullable(uuid),
  summary: text,
  summaryNote: v.exactOptional(message),
  errorCode: maybeText,
  durationMs: v.nullable(number),
  doubtful: flag,
});

const { apiKey, ...withoutKey } = endpointFields;
const address = (protocols: readonly string[]): Reader<string> =>
  v.pipe(
    text,
    v.check((url) => URL.canParse(url) && protocols.includes(new URL(url).protocol)),
  );

export const profile: Reader<Profile> = v.object({
  ...withoutKey,
  baseUrl: address(["http:", "https:"]),
  name: id,
  preset: v.optional(text),
});

export const preferences: Reader<PortablePreferences> = v.object({
  settings: v.exactOptional(settingsChange),
  phoneNames: v.exactOptional(texts),
  bridges: v.exactOptional(
    v.array(
      v.object({
        kind: v.picklist(["bridge", "adb_server"]),
        url: address(["ws:", "wss:"]),
        serials: v.array(text),
      }),
    ),
  ),
});
