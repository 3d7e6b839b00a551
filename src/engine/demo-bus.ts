/** Starts a demo phone in a worker of its own, on a bus of its own. */
export async function startDemoBus(number: number): Promise<USB> {
  const { createUsbBus } = await import("../demo/usb-bus.ts");
  const name = `DEMO${String(number).padStart(4, "0")}`;
  return createUsbBus(
    new Worker(new URL("../../workers/demo-phone.ts", import.meta.url), { type: "module", name }),
  );
}
