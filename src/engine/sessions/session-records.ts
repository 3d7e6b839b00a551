import type { Caller } from "../../agent/session/pauses.ts";
import type { Clock } from "../../core/async/clock.ts";
import { toBase64 } from "../../core/encoding.ts";
import { createError } from "../../core/messages/errors.ts";
import type { SessionRecord, StepRecord } from "../../core/records/records.ts";
import { defaultSettings, loosenedSettings, type Settings } from "../../core/settings.ts";
import type { Devices } from "../devices/devices.ts";
import type { TaskRequest } from "./task-request.ts";

export function newRecord(
  { caller, ...taskRequest }: TaskRequest,
  saved: Settings,
  { devices, clock }: { devices: Devices; clock: Clock },
): SessionRecord {
  const nameOf = (deviceId: string): [string, string] => [deviceId, devices.require(deviceId).info.name];
  // A batch keeps the settings that it began with, which may lack later ones.
  const settings = { ...defaultSettings, ...taskRequest.settings };
  return {
    sessionId: crypto.randomUUID(),
    ...taskRequest,
    ...noLooserThan(saved, { settings, policy: taskRequest.policy }, caller),
    startedBy: caller,
    phoneNames: Object.fromEntries(taskRequest.deviceIds.map(nameOf)),
    model: null,
    profile: null,
    plan: [],
    notes: "",
    instructions: [],
    spent: { operations: 0, activeMs: 0 },
    usage: null,
    startedAt: Math.round(clock.now()),
    endedAt: null,
    outcome: null,
    summary: "",
    error: null,
  };
}

/** What the person allowed or loosened at Start holds again only if they are the one who resumes. */
export function resumedRecord(stored: SessionRecord, caller: Caller, saved: Settings): SessionRecord {
  if (caller === "person") return { ...stored, ...noLooserThan(saved, stored, caller) };
  const restored = loosenedSettings(stored.settings, saved).map((name) => [name, saved[name]] as const);
  const settings = { ...stored.settings, ...Object.fromEntries(restored) };
  const policy = { everyStep: stored.policy.everyStep, allowed: [] };
  return { ...stored, ...noLooserThan(saved, { settings, policy }, caller) };
}

/** Unknown targets go unasked only while the person's own setting says so, and never by a script's doing. */
function noLooserThan(
  saved: Settings,
  { settings, policy }: Pick<SessionRecord, "settings" | "policy">,
  caller: Caller,
): Pick<SessionRecord, "settings" | "policy"> {
  const treeOffByScript = caller === "script" && settings.tree === "off" && saved.tree !== "off";
  const asks = treeOffByScript || saved.uncheckedTargets === "ask";
  return {
    settings: asks ? { ...settings, uncheckedTargets: "ask" } : settings,
    policy: treeOffByScript ? { ...policy, treeOffByScript } : policy,
  };
}

/**
 * Notes which phones a new session has, and refuses others to a resumed one: twins can swap ids, and an address can be
 * reused. A record gets exported, so it holds only a digest that is good for nothing else.
 */
export async function withPhonesBound(
  record: SessionRecord,
  phones: readonly { deviceId: string; identity: string }[],
): Promise<SessionRecord> {
  const { sessionId, deviceIds } = record;
  const identities = deviceIds.map((id) => phones.find(({ deviceId }) => deviceId === id)?.identity);
  const digest = await crypto.subtle.digest(
    "SHA-256",
    new TextEncoder().encode(JSON.stringify([sessionId, identities])),
  );
  const phonesDigest = toBase64(new Uint8Array(digest, 0, 12));
  if ((record.phonesDigest ?? phonesDigest) !== phonesDigest) throw createError("phone.different");
  return { ...record, phonesDigest };
}

export function markIfUnfinished(step: StepRecord): StepRecord {
  return step.verdict || step.error
    ? step
    : { ...step, error: createError("session.cutShort").withState("outcome_unknown").toJSON() };
}

/** A script may not change the model of the person's run, because that would send its screenshots elsewhere. */
export function refuseOtherModel(record: SessionRecord, caller: Caller, profile: string | undefined): void {
  const isOther = profile !== undefined && profile !== record.profile;
  if (isOther && caller === "script" && record.startedBy !== "script")
    throw createError("session.personsModel");
}
