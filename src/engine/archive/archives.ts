import type { BackupPreview, Contents, Counts } from "../../core/archive.ts";
import { toFault } from "../../core/errors.ts";
import { fault } from "../../core/faults.ts";
import type { FlowRecord } from "../../core/flow-records.ts";
import type { MarkedTarget } from "../../core/mark.ts";
import type { SessionRecord } from "../../core/records.ts";
import type { Settings } from "../../core/settings.ts";
import { readOwnLink } from "../../links/own-link.ts";
import { nothing } from "../../store/bulk-store.ts";
import { pictureOwner } from "../../store/flow-store.ts";
import type { Store } from "../../store/store.ts";
import { flowToolkit } from "../flows.ts";
import { withoutPrivateAddresses } from "./private-addresses.ts";
import { pack, unpack, type Archive } from "./zip.ts";

export interface ExportedFile {
  fileName: string;
  file: Blob;
}

export async function exportSession(sessionId: string, store: Store, now: number): Promise<ExportedFile> {
  const contents = withoutPrivateAddresses(await store.bulk.session(sessionId));
  const [session] = contents.sessions;
  if (!session) throw fault("session.unknown", { sessionId });
  const fileName = `tapline-session-${dayOf(session.startedAt)}-${sessionId.slice(0, 8)}.zip`;
  return { fileName, file: await pack({ kind: "session", createdAt: now, contents }) };
}

export async function exportBackup(store: Store, now: number, withHistory: boolean): Promise<ExportedFile> {
  const all = await store.bulk.everything();
  const owners = new Set(all.flows.map(({ flowId }) => pictureOwner(flowId)));
  const screenshots = all.screenshots.filter(({ sessionId }) => owners.has(sessionId));
  const contents = withHistory ? all : { ...all, sessions: [], steps: [], marks: [], screenshots };
  return {
    fileName: `tapline-backup-${dayOf(now)}.zip`,
    file: await pack({ kind: "backup", createdAt: now, contents }),
  };
}

export async function importSession(
  file: Blob,
  store: Store,
  now: number,
): Promise<{ sessionId: string; wasThere: boolean }> {
  const { kind, contents } = await unpack(file);
  if (kind !== "session") throw fault("archive.isBackup");
  const { sessions, steps, marks, screenshots } = distrusted(contents, await store.settings());
  const [session, ...more] = sessions.map((each) => imported(each, now));
  if (!session || more.length > 0) throw fault("archive.damaged", { detail: "it must hold one session" });
  const added = await store.bulk.add({
    ...nothing,
    sessions: [session],
    steps,
    marks,
    screenshots,
  });
  return { sessionId: session.sessionId, wasThere: added.sessions === 0 };
}

export async function previewBackup(file: Blob): Promise<BackupPreview> {
  const { createdAt, contents } = await readBackup(file);
  const { sessions, screenshots, flows, links, batches, profiles, preferences } = contents;
  return {
    createdAt,
    counts: {
      ...{ sessions: sessions.length, screenshots: screenshots.length, flows: flows.length },
      ...{ links: links.length, batches: batches.length, profiles: profiles.length },
    },
    endpoints: [...new Set(profiles.map(({ baseUrl }) => new URL(baseUrl).origin))],
    needsTrust: {
      flowsWithGrants: flows
        .filter(({ grants }) => grants.classes.length + grants.permissions.length > 0)
        .map(({ name }) => name),
      bridges: preferences.bridges?.map(({ url }) => url) ?? [],
      settings: Object.keys(preferences.settings ?? {}).length,
    },
  };
}

/** Gives the counts of what was added. */
export async function restoreBackup(file: Blob, isOwn: boolean, store: Store, now: number): Promise<Counts> {
  const { contents } = await readBackup(file);
  const allowed = isOwn ? contents : distrusted(contents, await store.settings());
  const sessions = allowed.sessions.map((each) => imported(each, now));
  const placed = await besideFlows({ ...allowed, sessions }, await store.flows.all());
  // A stranger's rows must not run under the grants and secrets of a flow that is already here.
  const batches = placed.batches.filter(
    ({ work }) => isOwn || work.kind === "task" || placed.flows.some(({ flowId }) => flowId === work.flowId),
  );
  return store.bulk.add({ ...placed, batches });
}

async function readBackup(file: Blob): Promise<Archive> {
  const archive = await unpack(file);
  if (archive.kind !== "backup") throw fault("archive.isSession");
  const { readFlow } = await flowToolkit();
  try {
    for (const { source } of archive.contents.flows) readFlow(source);
    for (const { template = "", action = "", ...link } of archive.contents.links)
      readOwnLink({ ...link, template, action });
  } catch (error) {
    throw fault("archive.damaged", { detail: toFault(error).message.replace(/\.$/, "") });
  }
  return archive;
}

/** A session from a file is only a record: it cannot be resumed, and its age counts from now. */
function imported(session: SessionRecord, now: number): SessionRecord {
  const unfinished = fault("archive.unfinished");
  const ending = {
    outcome: "unknown",
    summary: unfinished.message,
    error: unfinished.toJSON(),
    endedAt: session.startedAt + session.spent.activeMs,
  } as const;
  return { ...session, ...(session.outcome === null && ending), importedAt: now };
}

/** Without all that would let a stranger's file spare an input its check or its approval, or make Tapline call an address. */
function distrusted(contents: Contents, settingsHere: Settings): Contents {
  const unvouched = <Held extends { target: MarkedTarget | null }>(held: Held): Held => ({
    ...held,
    target: held.target && { ...held.target, control: null },
  });
  return {
    ...contents,
    sessions: contents.sessions.map(({ flow, ...session }) => ({
      ...session,
      ...(flow && {
        flow: { ...flow, repairs: flow.repairs.map((repair) => ({ ...repair, flowId: null })) },
      }),
    })),
    marks: contents.marks.map((each) => ({ ...each, marks: each.marks.map(unvouched) })),
    flows: contents.flows.map((flow) => ({
      ...flow,
      origin: "imported",
      grants: { classes: [], permissions: [] },
      recordings: flow.recordings.map(unvouched),
    })),
    batches: contents.batches.map((batch) => ({
      ...batch,
      settings: settingsHere,
      policy: { allowed: [], everyStep: batch.policy.everyStep },
    })),
    preferences: {},
  };
}

/** A flow that differs from its namesake here is restored beside it, under a numbered name. Its batches follow it. */
async function besideFlows(contents: Contents, present: readonly FlowRecord[]): Promise<Contents> {
  const { editFlow, isFlowNamed } = await flowToolkit();
  const flows: FlowRecord[] = [];
  const copies: Contents["screenshots"] = [];
  const idsHere = new Map<string, string>();
  for (const flow of contents.flows) {
    const renamed = (name: string): string =>
      name === flow.name ? flow.source : editFlow(flow.source, { kind: "name", name });
    const others = [...present, ...flows];
    const namesakeOf = (name: string): FlowRecord | undefined =>
      others.find((other) => isFlowNamed(other.name, name));
    let name = flow.name;
    for (let count = 2; (namesakeOf(name)?.source ?? renamed(name)) !== renamed(name); count++)
      name = `${flow.name} ${count}`;
    const twin = namesakeOf(name);
    const isIdTaken = others.some((other) => other.flowId === flow.flowId);
    const flowId = twin?.flowId ?? (isIdTaken ? crypto.randomUUID() : flow.flowId);
    idsHere.set(flow.flowId, flowId);
    if (twin) continue;

    const moved = (id: string): string => id.replace(pictureOwner(flow.flowId), pictureOwner(flowId));
    for (const { sessionId, observationId, image } of flowId === flow.flowId ? [] : contents.screenshots)
      if (sessionId === pictureOwner(flow.flowId))
        copies.push({ sessionId: moved(sessionId), observationId: moved(observationId), image });
    const recordings = flow.recordings.map(({ pictures: { before, after }, ...recording }) => ({
      ...recording,
      pictures: { before: before && moved(before), after: after && moved(after) },
    }));
    flows.push({ ...flow, flowId, name, source: renamed(name), recordings });
  }
  const batches = contents.batches.map(({ work, ...batch }) => ({
    ...batch,
    work: work.kind === "flow" ? { ...work, flowId: idsHere.get(work.flowId) ?? work.flowId } : work,
  }));
  return { ...contents, flows, batches, screenshots: [...contents.screenshots, ...copies] };
}

function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, "YYYY-MM-DD".length);
}
