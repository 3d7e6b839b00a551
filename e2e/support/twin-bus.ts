import { createUsbBus } from "../../src/demo/usb-bus.ts";

/** The bundle of twin-phone.ts. Playwright cannot route the script of a worker's worker. */
declare const twinPhoneSource: string;

// Runs ahead of the engine's script, and puts two phones that look alike on its `navigator.usb`.
const script = URL.createObjectURL(new Blob([twinPhoneSource], { type: "text/javascript" }));
const buses = ["DEMO0001", "DEMO0002"].map((name) =>
  createUsbBus(new Worker(`${script}#demo-phone`, { type: "module", name })),
);
const usb = Object.assign(new EventTarget(), {
  getDevices: async () => (await Promise.all(buses.map((bus) => bus.getDevices()))).flat(),
});
for (const bus of buses)
  for (const type of ["connect", "disconnect"] as const)
    bus.addEventListener(type, ({ device }) => usb.dispatchEvent(Object.assign(new Event(type), { device })));
Object.defineProperty(navigator, "usb", { value: usb });
