import { operationsOn } from "../../agent/session/budget.ts";
import { totalTokens } from "../../core/records/usage.ts";
import type { PhoneStatus, Status } from "../../core/status.ts";
import type { Store } from "../../store/store.ts";
import type { PhoneAccess } from "../access/phone-access.ts";
import type { Devices } from "../devices/devices.ts";
import type { Approvals } from "./approvals.ts";
import type { Sessions } from "./sessions.ts";

interface Deps {
  store: Store;
  devices: Devices;
  access: PhoneAccess;
  sessions: Sessions;
  approvals: Approvals;
}

/** This changes nothing, and does not renew a script's lease. */
export async function readStatus(
  { sessionId, deviceId }: { sessionId?: string | undefined; deviceId?: string | undefined },
  deps: Deps,
): Promise<Status> {
  const { devices, access, store } = deps;
  const listed = deviceId === undefined ? devices.list() : [devices.require(deviceId).info];
  const [owners, held] = await Promise.all([access.owners(), access.held()]);
  const phones = listed.map(({ deviceId: id, name, state, capture }): PhoneStatus => ({
    deviceId: id,
    name,
    display: state === "online" ? (capture ?? "connecting") : state,
    owner: owners[id] ?? null,
    waiting: access.waiters
      .filter(
        ({ deviceIds, claimant }) => deviceIds.includes(id) && claimant.sessionId !== owners[id]?.sessionId,
      )
      .map(({ claimant }) => claimant),
    held: held.includes(id),
  }));
  const ownerId = deviceId === undefined ? undefined : owners[deviceId]?.sessionId;
  // An owner that still waits for another of its phones has no record yet.
  const about = sessionId ?? (ownerId === undefined ? undefined : (await store.session(ownerId))?.sessionId);
  return { phones, session: about === undefined ? null : await sessionStatus(about, deps) };
}

async function sessionStatus(sessionId: string, { sessions, approvals }: Deps): Promise<Status["session"]> {
  const { status, outcome, pauseReason, settings, steps, ...record } = await sessions.detail(sessionId);
  const open = sessions.find(sessionId)?.session;
  const spent = open?.budget.spent ?? record.spent;
  const left = (limit: number, used: number): number => Math.max(0, limit - used);
  const isScripted = record.model === null && !record.flow;
  const phones = record.deviceIds.map((deviceId) => {
    const taken = steps.filter((step) => step.deviceId === deviceId && !step.replayed).length;
    const operations = left(settings.maxOperations, operationsOn(spent, deviceId));
    return [deviceId, { operations, steps: isScripted ? null : left(settings.maxSteps, taken) }] as const;
  });
  return {
    sessionId,
    status,
    outcome,
    pauseReason,
    awaitsApproval: approvals.list().some((request) => request.sessionId === sessionId),
    leaseLeftMs: open?.lease?.leftMs ?? null,
    budgetsLeft: {
      timeMs: left(settings.timeLimitMs, spent.activeMs),
      tokens:
        isScripted || settings.maxTokens === 0 ? null : left(settings.maxTokens, totalTokens(record.usage)),
      phones: Object.fromEntries(phones),
    },
  };
}
