import appointment from "./examples/appointment.yaml?raw";
import note from "./examples/note.yaml?raw";
import wifi from "./examples/wifi.yaml?raw";

/** Flows for the demo phone's apps. Each can run again straight after itself. */
export const examples = { appointment, note, wifi };

export type ExampleName = keyof typeof examples;

export const exampleNames = Object.keys(examples) as ExampleName[];
