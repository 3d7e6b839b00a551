// Load this with import(), so that the YAML library is fetched only when a flow is opened.
export { patternOf } from "./conceal.ts";
export { decodeFlowFile } from "../syntax/decode.ts";
export { concealValue, editFlow, stepSource, stepSources } from "./edit.ts";
export { readFlow } from "./read.ts";
export { writeFlow, writeSteps } from "./write.ts";
