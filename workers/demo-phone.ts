import { bootPhone } from "../src/demo/boot.ts";

Object.assign(self, { demoPhone: bootPhone(self.name === "" ? "DEMO0001" : self.name, self) });
