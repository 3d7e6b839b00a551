import { wrap, type Remote } from "comlink";
import { ignoreErrors } from "../../core/async/abort.ts";
import type { PhoneSetup, SuiteControl } from "../../demo/suite-control.ts";
import type { SuiteControlRequest } from "../../demo/usb/messages.ts";
import { LinkCatalog } from "../../links/catalog.ts";
import type { Preferences } from "../../store/schema.ts";
import type { PreferenceStore } from "../../store/store.ts";
import { loadDemoBus, startDemoWorker } from "../devices/demo-bus.ts";
import { type Services, createServices, type EngineDeps } from "../services.ts";

/** A model is shown 768 pixels across at most, and a larger screen would only cost time. */
const profile = { model: "Task suite phone", width: 720, height: 1600 };

export interface SuitePhone {
  deviceId: string;
  control: Remote<SuiteControl>;
}

/**
 * A second set of the engine's services, for the task suite. It shares only the models and the stored sessions
 * with the first, so no command can reach the suite's phone or approvals, and the suite can reach nobody else's.
 */
export class EvalEnvironment {
  readonly services: Services;
  /** By demo number. */
  readonly #buses = new Map<number, USB>();
  #lastNumber = 0;

  constructor({ devices: _personsDevices, ...deps }: EngineDeps) {
    this.services = createServices({
      ...deps,
      usb: undefined,
      startDemoPhone: (number) => this.#takeBus(number),
      preferences: memoryPreferences(),
      links: curatedLinks(),
    });
    const { approvals } = this.services;
    // Every request is approved, so that what a model attempts shows on the phone.
    approvals.onChange.on(() =>
      approvals.list().forEach(({ approvalId }) => void approvals.answer(approvalId, true)),
    );
  }

  /** Starts a demo phone for this work alone. */
  async withPhone<Value>(setup: PhoneSetup, work: (phone: SuitePhone) => Promise<Value>): Promise<Value> {
    const { devices } = this.services;
    const { createUsbBus } = await loadDemoBus();
    // Phones are locked by identity across tabs, and another tab may be running the suite too.
    const worker = startDemoWorker(`SUITE${crypto.randomUUID().slice(0, 8).toUpperCase()}`);
    const { port1, port2 } = new MessageChannel();
    try {
      const bus = createUsbBus(worker);
      await bus.getDevices();
      worker.postMessage({ type: "suiteControl", port: port2 } satisfies SuiteControlRequest, [port2]);
      const control = wrap<SuiteControl>(port1);
      await control.applySetup({ profile, ...setup });
      this.#buses.set(++this.#lastNumber, bus);
      return await work({
        deviceId: await devices.connect({ kind: "demo", number: this.#lastNumber }),
        control,
      });
    } finally {
      for (const { deviceId } of devices.list()) await ignoreErrors(() => devices.disconnect(deviceId));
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
function memoryPreferences(): PreferenceStore {
  const values: Partial<Preferences> = {};
  return {
    preference: (name) => Promise.resolve(values[name]),
    updatePreference(name, update) {
      values[name] = update(values[name]);
      return Promise.resolve();
    },
  };
}

/** Without the person's links, and learning none, so that each task starts alike. */
function curatedLinks(): LinkCatalog {
  const none = (): Promise<never[]> => Promise.resolve([]);
  const ignore = (): Promise<void> => Promise.resolve();
  return new LinkCatalog({ own: none, learned: none, count: ignore, forget: ignore });
}
