import { Inspection, type InspectionDeps } from "./inspection.ts";
import type { ElementTree } from "./element-tree.ts";
import type { Devices } from "../devices/devices.ts";

/** The phones that this tab inspects. */
export class Inspectors {
  readonly #deps: InspectionDeps & { devices: Devices };
  /** A closed one stays, since the next must wait until it has let go. */
  readonly #latest = new Map<string, Inspection>();

  constructor(deps: InspectionDeps & { devices: Devices }) {
    this.#deps = deps;
  }

  open(deviceId: string): void {
    const phone = this.#deps.devices.require(deviceId).requirePhone();
    this.#latest.set(deviceId, new Inspection(deviceId, phone, this.#deps, this.close(deviceId)));
  }

  async close(deviceId: string): Promise<void> {
    await this.#latest.get(deviceId)?.close();
  }

  treeOf(deviceId: string): ElementTree | undefined {
    return this.#latest.get(deviceId)?.tree;
  }
}
