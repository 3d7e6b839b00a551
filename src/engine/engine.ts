import { ignoreErrors } from "../core/async/abort.ts";
import { systemClock } from "../core/async/clock.ts";
import { Emitter } from "../core/async/emitter.ts";
import { toResult } from "../core/messages/errors.ts";
import { loaded } from "../core/loaded.ts";
import { LinkCatalog } from "../links/catalog.ts";
import { tolerateUnplugs } from "../phone/transport/usb.ts";
import { BasicStore } from "../store/basic-store.ts";
import { Allowances } from "./sessions/allowances.ts";
import type { EngineApi, EngineEvent } from "./api.ts";
import { Approvals } from "./sessions/approvals.ts";
import { Devices } from "./devices/devices.ts";
import { dispatcher } from "./dispatcher.ts";
import { Holds } from "./access/holds.ts";
import { ModelRuns } from "./models/model-runs.ts";
import { Models } from "./models/models.ts";
import { Ownership } from "./access/ownership.ts";
import { Profiles } from "./models/profiles.ts";
import { keepPruning } from "./sessions/pruning.ts";
import { holdLifeLock } from "./sessions/session-locks.ts";
import { Sessions } from "./sessions/sessions.ts";
import { Views } from "./devices/views.ts";

export function startEngine(): EngineApi {
  tolerateUnplugs(globalThis);
  const events = new Emitter<EngineEvent>();
  const emit = (event: EngineEvent): void => events.emit(event);
  const store = new BasicStore();
  const devices = new Devices(store, systemClock);
  const profiles = new Profiles(store);
  const models = new Models(profiles);
  const approvals = new Approvals(new Allowances(store, systemClock), systemClock);
  const holds = new Holds(store);
  const links = new LinkCatalog(store.links);
  const ownership = new Ownership(devices, store);
  const sessions = new Sessions({
    ownership,
    links,
    approvals,
    holds,
    store,
    devices,
    clock: systemClock,
    emit,
  });
  const modelRuns = new ModelRuns({ sessions, models, clock: systemClock, emit });
  const views = new Views(devices);
  const parts = { ownership, store, devices, sessions, profiles, models, approvals, holds, links, modelRuns };
  const execute = dispatcher(parts, async () =>
    (await loaded(import("./full-engine.ts"))).completeEngine(parts, systemClock, emit),
  );
  keepPruning(parts);
  devices.onChange.on(() => emit({ type: "devices", devices: devices.list() }));
  approvals.onChange.on(() => emit({ type: "approvals", approvals: approvals.list() }));
  ownership.onChange.on(
    () => void ignoreErrors(async () => emit({ type: "owners", owners: await ownership.owners() })),
  );
  holds.onChange.on((deviceIds) => emit({ type: "holds", deviceIds }));
  devices.followUsb();

  return {
    callAsScript: (name, args) => toResult(() => execute(name, args, "script")),
    callAsPerson: (name, args) => toResult(() => execute(name, args, "person")),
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
