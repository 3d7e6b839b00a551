import { bootPhone } from "../../src/demo/boot.ts";

// A worker's entry point: a demo phone with no serial.
const demoPhone = bootPhone("", self, self.name);
demoPhone.configure({ width: 360, height: 800 });
Object.assign(self, { demoPhone });
