import { bootPhone } from "../src/demo/boot.ts";
import { Phone } from "../src/demo/system/phone.ts";

Object.assign(self, { demoPhone: bootPhone(new Phone(self.name === "" ? "DEMO0001" : self.name), self) });
