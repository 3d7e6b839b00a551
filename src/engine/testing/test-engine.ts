import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";
import { createTestSession, clock } from "../../agent/testing/test-session.ts";
import { memoryLinkCatalog } from "../../agent/testing/link-catalog.ts";
import { Emitter } from "../../core/async/emitter.ts";
import type { Phone } from "../../phone/phone.ts";
import { Store } from "../../store/store.ts";
import { Allowances } from "../sessions/allowances.ts";
import { Approvals } from "../sessions/approvals.ts";
import { Batches } from "../flows/batches.ts";
import type { CommandContext } from "../commands/command.ts";
import { execute, type CommandArguments, type CommandName, type CommandValue } from "../commands/commands.ts";
import type { Devices } from "../devices/devices.ts";
import { FlowRuns } from "../flows/flow-runs.ts";
import { Flows } from "../flows/flows.ts";
import { Holds } from "../access/holds.ts";
import { ModelRuns } from "../models/model-runs.ts";
import { Models } from "../models/models.ts";
import { Ownership } from "../access/ownership.ts";
import { Profiles } from "../models/profiles.ts";
import { Sessions } from "../sessions/sessions.ts";
import { webLocks } from "./web-locks.ts";

/** The engine's commands over the bench's phones, given as their identities by id. */
export function createTestEngine<Id extends string>(identities: Record<Id, string>) {
  globalThis.indexedDB = new IDBFactory();
  const phones = Object.fromEntries(Object.keys(identities).map((id) => [id, createTestSession()]));
  return tab(identities, phones as Record<Id, ReturnType<typeof createTestSession>>, new Store());
}

/** An engine as a newly loaded page has it: with what is stored, and with no lock held. */
export function tab<Id extends string, Cable extends { connected(): Phone; unplug(): void }>(
  identities: Record<Id, string>,
  phones: Record<Id, Cable>,
  store: Store,
) {
  const locks = webLocks();
  vi.stubGlobal("navigator", { locks });
  const ids = Object.keys(identities) as Id[];

  const find = (deviceId: Id) => {
    const requirePhone = () =>
      Object.assign(phones[deviceId].connected(), { identity: identities[deviceId] });
    return {
      info: { deviceId, name: deviceId, state: "online" },
      requirePhone,
      get phone() {
        try {
          return requirePhone();
        } catch {
          return undefined;
        }
      },
    };
  };
  const onRelease = new Emitter<string>();
  const devices = {
    onChange: new Emitter(),
    onRelease,
    list: () => ids.map((id) => find(id).info),
    find,
    require: find,
    phoneFor: (id: Id) => find(id).requirePhone,
    disconnect(id: Id) {
      onRelease.emit(id);
      phones[id].unplug();
    },
  } as unknown as Devices;

  const profiles = new Profiles(store);
  const base = {
    ...{ store, devices, profiles, clock, emit: () => undefined, links: memoryLinkCatalog() },
    models: new Models(profiles),
    approvals: new Approvals(new Allowances(store, clock), clock),
    holds: new Holds(store),
    ownership: new Ownership(devices, store),
    flows: new Flows(store, clock),
  };
  const sessions = new Sessions(base);
  const modelRuns = new ModelRuns({ ...base, sessions });
  const flowRuns = new FlowRuns({ ...base, sessions, modelRuns });
  const batches = new Batches({ ...base, sessions, flowRuns });
  const parts = { ...base, sessions, modelRuns, flowRuns, batches };
  const as =
    (caller: CommandContext["caller"]) =>
    async <Name extends CommandName>(name: Name, args: CommandArguments<Name>) =>
      (await execute(name, args, { ...parts, caller } as unknown as CommandContext)) as CommandValue<Name>;
  const script = as("script");
  return {
    ...{ phones, store, sessions, approvals: base.approvals, batches, locks, script, person: as("person") },
    open: (...deviceIds: Id[]) => script("open_session", { deviceIds, objective: "A test" }),
  };
}
