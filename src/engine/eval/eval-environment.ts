import { wrap, type Remote } from "comlink";
import { ignoreErrors } from "../../core/async/abort.ts";
import { systemClock } from "../../core/async/clock.ts";
import { Emitter } from "../../core/async/emitter.ts";
import { loaded } from "../../core/loaded.ts";
import type { Scene, Stage } from "../../demo/stage.ts";
import type { StageRequest } from "../../demo/usb/messages.ts";
import { LinkCatalog } from "../../links/catalog.ts";
import type { Preferences } from "../../store/schema.ts";
import { Store } from "../../store/store.ts";
import { Allowances } from "../sessions/allowances.ts";
import type { EngineEvent } from "../api.ts";
import { Approvals } from "../sessions/approvals.ts";
import { startDemoWorker } from "../devices/demo-bus.ts";
import { Devices } from "../devices/devices.ts";
import { Holds } from "../access/holds.ts";
import { ModelRuns } from "../models/model-runs.ts";
import type { Models } from "../models/models.ts";
import { Ownership } from "../access/ownership.ts";
import { Sessions } from "../sessions/sessions.ts";

/** A model is shown 768 pixels across at most, and a larger screen would only cost time. */
const profile = { model: "Task suite phone", width: 720, height: 1600 };

export interface SuitePhone {
  deviceId: string;
  stage: Remote<Stage>;
}

/**
 * The engine's own classes, wired a second time for the task suite. They share only the models and the stored sessions
 * with the first, so no command can reach the suite's phone or approvals, and the suite can reach nobody else's.
 */
export class EvalEnvironment {
  readonly events = new Emitter<EngineEvent>();
  readonly store: Store;
  readonly sessions: Sessions;
  readonly modelRuns: ModelRuns;
  readonly #devices: Devices;
  /** By demo number. */
  readonly #buses = new Map<number, USB>();
  #lastNumber = 0;

  constructor(store: Store, models: Models) {
    const clock = systemClock;
    const emit = (event: EngineEvent): void => this.events.emit(event);
    const preferences = new UnsavedPreferences();
    const approvals = new Approvals(new Allowances(preferences, clock), clock);
    // The stand-in for the person approves everything, so that what a model attempts shows on the phone.
    approvals.onChange.on(() =>
      approvals.list().forEach(({ approvalId }) => void approvals.answer(approvalId, true)),
    );
    const devices = new Devices(preferences, clock, (number) => this.#takeBus(number));
    this.store = store;
    this.#devices = devices;
    this.sessions = new Sessions({
      ...{ store, devices, approvals, clock, emit },
      holds: new Holds(preferences),
      ownership: new Ownership(devices, store),
      links: curatedLinks(),
    });
    this.modelRuns = new ModelRuns({ sessions: this.sessions, models, clock, emit });
  }

  /** Starts a demo phone for this work alone. */
  async withPhone<Value>(scene: Scene, work: (phone: SuitePhone) => Promise<Value>): Promise<Value> {
    const { createUsbBus } = await loaded(import("../../demo/usb-bus.ts"));
    // Phones are locked by identity across tabs, and another tab may be running the suite too.
    const worker = startDemoWorker(`SUITE${crypto.randomUUID().slice(0, 8).toUpperCase()}`);
    const { port1, port2 } = new MessageChannel();
    try {
      const bus = createUsbBus(worker);
      await bus.getDevices();
      worker.postMessage({ type: "stage", port: port2 } satisfies StageRequest, [port2]);
      const stage = wrap<Stage>(port1);
      await stage.arrange({ profile, ...scene });
      this.#buses.set(++this.#lastNumber, bus);
      return await work({
        deviceId: await this.#devices.connect({ kind: "demo", number: this.#lastNumber }),
        stage,
      });
    } finally {
      for (const { deviceId } of this.#devices.list())
        await ignoreErrors(() => this.#devices.disconnect(deviceId));
      port1.close();
      worker.terminate();
    }
  }

  #takeBus(number: number): Promise<USB> {
    const bus = this.#buses.get(number);
    this.#buses.delete(number);
    return bus ? Promise.resolve(bus) : Promise.reject(new Error(`The suite has no phone ${number}.`));
  }
}

/** What is noted about the suite's phones, such as their identities and holds, never reaches the database. */
class UnsavedPreferences extends Store {
  readonly #values: Partial<Preferences> = {};

  override preference<Name extends keyof Preferences>(name: Name): Promise<Preferences[Name] | undefined> {
    return Promise.resolve(this.#values[name]);
  }

  override updatePreference<Name extends keyof Preferences>(
    name: Name,
    update: (current: Preferences[Name] | undefined) => Preferences[Name],
  ): Promise<void> {
    this.#values[name] = update(this.#values[name]);
    return Promise.resolve();
  }
}

/** Without the person's links, and learning none, so that each task starts alike. */
function curatedLinks(): LinkCatalog {
  const none = (): Promise<never[]> => Promise.resolve([]);
  const ignore = (): Promise<void> => Promise.resolve();
  return new LinkCatalog({ own: none, learned: none, count: ignore, forget: ignore });
}
