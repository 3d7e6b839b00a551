import type { Phone } from "../../phone/phone.ts";
import { createError } from "../../core/messages/errors.ts";
import type { SessionRecord, StepRecord } from "../../core/records/records.ts";
import { tab } from "../../engine/testing/test-engine.ts";
import { Store } from "../../store/store.ts";
import type { ErrandPhone } from "./errand-phone.ts";
// Loaded on demand by the engine. A first load takes real time, in which simulated time would run away.
import "../../engine/flows/batch-plan.ts";

export const deviceId = "usb:A";

interface Disk {
  /** Resolves when the write may go ahead. */
  beforeStep(step: StepRecord): Promise<void>;
  afterStep(step: StepRecord): void;
  afterSession(record: SessionRecord): void;
}

/** The real store on a slow disk. Once its tab is gone, it starts no transaction. */
class WatchedStore extends Store {
  isGone = false;
  readonly #disk: Disk;

  constructor(disk: Disk) {
    super();
    this.#disk = disk;
    const update = this.batches.update.bind(this.batches);
    this.batches.update = (...args) => this.#alive().then(() => update(...args));
  }

  override async saveStep(...[step, ...rest]: Parameters<Store["saveStep"]>): Promise<void> {
    const copy = structuredClone(step);
    await this.#disk.beforeStep(copy);
    await this.#alive();
    await super.saveStep(copy, ...rest);
    this.#disk.afterStep(copy);
    await this.#alive();
  }

  override async saveSession(record: SessionRecord): Promise<void> {
    await this.#alive();
    await super.saveSession(record);
    this.#disk.afterSession(record);
  }

  #alive(): Promise<void> {
    return this.isGone ? new Promise(() => undefined) : Promise.resolve();
  }
}

export type ErrandTab = ReturnType<typeof openTab>;

/** After `close` its engine reaches neither the phone nor the database, as after a reload. */
export function openTab(phone: ErrandPhone, disk: Disk) {
  const store = new WatchedStore(disk);
  const cable = {
    connected(): Phone {
      if (store.isGone) throw createError("phone.offline");
      return phone.connected();
    },
    unplug: () => phone.unplug(),
  };
  const close = () => {
    store.isGone = true;
    phone.unplug();
  };
  return { ...tab({ [deviceId]: "Pixel/A/1" }, { [deviceId]: cable }, store), close };
}
