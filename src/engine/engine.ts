import { quietly } from "../core/abort.ts";
import { systemClock } from "../core/clock.ts";
import { Emitter } from "../core/emitter.ts";
import { toResult } from "../core/errors.ts";
import { tolerateUnplugs } from "../phone/usb.ts";
import { Store } from "../store/store.ts";
import type { EngineApi, EngineEvent } from "./api.ts";
import { Approvals } from "./approvals.ts";
import { Batches } from "./batches.ts";
import { execute } from "./commands.ts";
import { keepPruning } from "./data-commands.ts";
import { Devices } from "./devices.ts";
import { FlowRuns } from "./flow-runs.ts";
import { Flows } from "./flows.ts";
import { Holds } from "./holds.ts";
import { Links } from "./links.ts";
import { ModelRuns } from "./model-runs.ts";
import { Models } from "./models.ts";
import { Ownership } from "./ownership.ts";
import { Profiles } from "./profiles.ts";
import { holdLifeLock } from "./session-locks.ts";
import { Sessions } from "./sessions.ts";
import { Views } from "./views.ts";

export function startEngine(): EngineApi {
  tolerateUnplugs(globalThis);
  const events = new Emitter<EngineEvent>();
  const store = new Store();
  const devices = new Devices(store, systemClock);
  const profiles = new Profiles(store);
  const models = new Models(profiles, systemClock);
  const approvals = new Approvals(systemClock);
  const holds = new Holds(store);
  const links = new Links(store);
  const ownership = new Ownership(devices);
  const sessions = new Sessions({
    ownership,
    links,
    approvals,
    holds,
    store,
    devices,
    clock: systemClock,
    emit: (event) => events.emit(event),
  });
  const modelRuns = new ModelRuns({
    sessions,
    models,
    clock: systemClock,
    emit: (event) => events.emit(event),
  });
  const flows = new Flows(store, systemClock);
  const flowRuns = new FlowRuns({ flows, sessions, modelRuns, store, clock: systemClock });
  const batches = new Batches({
    store,
    devices,
    sessions,
    flows,
    flowRuns,
    clock: systemClock,
    emit: (event) => events.emit(event),
  });
  const views = new Views(devices);
  const parts = {
    ownership,
    store,
    devices,
    sessions,
    profiles,
    models,
    approvals,
    holds,
    links,
    modelRuns,
    flows,
    flowRuns,
    batches,
  };
  keepPruning(parts);
  devices.onChange.on(() => events.emit({ type: "devices", devices: devices.list() }));
  approvals.onChange.on(() => events.emit({ type: "approvals", approvals: approvals.list() }));
  ownership.onChange.on(
    () => void quietly(async () => events.emit({ type: "owners", owners: await ownership.owners() })),
  );
  holds.onChange.on((deviceIds) => events.emit({ type: "holds", deviceIds }));
  devices.followUsb();

  return {
    callAsScript: (name, args) => toResult(() => execute(name, args, { ...parts, caller: "script" })),
    callAsPerson: (name, args) => toResult(() => execute(name, args, { ...parts, caller: "person" })),
    subscribe: (listener) => void events.on(listener),
    lifeLock: holdLifeLock,
    useRelay: (relay) => {
      models.network.relay = relay;
    },
    attachView: (deviceId, canvas) => views.attach(deviceId, canvas),
    detachView: (viewId) => views.detach(viewId),
    sendInput: (deviceId, input) =>
      toResult(() => devices.require(deviceId).requirePhone().takePersonInput(input)),
    screenshot: (observationId) => toResult(() => sessions.screenshot(observationId)),
  };
}
