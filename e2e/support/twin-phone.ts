import { bootPhone } from "../../src/demo/boot.ts";
import { Phone } from "../../src/demo/system/phone.ts";

// A worker's entry point: a demo phone with no serial.
const demoPhone = bootPhone(new Phone("", self.name), self);
demoPhone.configure({ width: 360, height: 800 });
Object.assign(self, { demoPhone });
