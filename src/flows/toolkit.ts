// All that flows need beyond taking marks. The engine loads it with import(), when a flow is first used.
export * from "./file/format.ts";
export { fromFlowFile, toFlowFile } from "./file/portable.ts";
export { allSteps, isFlowNamed, nestedSteps, Program } from "./program.ts";
export { existingParameters } from "./record/parameters.ts";
export { recordFlow, recordPart } from "./record/recorder.ts";
export { keyOf, recordingsOf } from "./recordings.ts";
export { Replay } from "./run/replay.ts";
export { madeSecret, recordingsLeft, withoutPictures } from "./file/revising.ts";
export { Scope } from "./scope.ts";
