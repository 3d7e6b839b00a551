import type * as DemoBus from "../../demo/usb-bus.ts";
import { onDemand } from "../on-demand.ts";

export const loadDemoBus = (): Promise<typeof DemoBus> => onDemand(import("../../demo/usb-bus.ts"));

export function startDemoWorker(serial: string): Worker {
  return new Worker(new URL("../../../workers/demo-phone.ts", import.meta.url), {
    type: "module",
    name: serial,
  });
}

/** Starts a demo phone in a worker of its own, on a bus of its own. */
export async function startDemoBus(number: number): Promise<USB> {
  const { createUsbBus } = await loadDemoBus();
  return createUsbBus(startDemoWorker(`DEMO${String(number).padStart(4, "0")}`));
}
