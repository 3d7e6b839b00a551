import { createUsbBus } from "../../src/demo/usb-bus.ts";

/** The bundle of twin-phone.ts. */
declare const phoneSource: string;

// Runs ahead of the engine's script, and puts a phone on its `navigator.usb`, hidden until `grantPhone()`.
const script = URL.createObjectURL(new Blob([phoneSource], { type: "text/javascript" }));
const bus = createUsbBus(new Worker(`${script}#demo-phone`, { type: "module", name: "DEMO0001" }));
let isGranted = false;
const usb = Object.assign(new EventTarget(), { getDevices: async () => (isGranted ? bus.getDevices() : []) });
Object.defineProperty(navigator, "usb", { value: usb });
Object.assign(self, { grantPhone: () => (isGranted = true) });
